import type { Vector } from "./types.ts";

export const add = (a: Vector, b: Vector): number[] => a.map((value, axis) => value + b[axis]);

export const subtract = (a: Vector, b: Vector): number[] => a.map((value, axis) => value - b[axis]);

export const scale = (a: Vector, factor: number): number[] => a.map((value) => value * factor);

/** a + factor × b */
export const addScaled = (a: Vector, b: Vector, factor: number): number[] =>
  a.map((value, axis) => value + factor * b[axis]);

export function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let axis = 0; axis < a.length; axis++) sum += a[axis] * b[axis];
  return sum;
}

export const length = (a: Vector): number => Math.hypot(...a);

/** The vector of length 1 along `a`. A zero vector stays zero. */
export const unit = (a: Vector): number[] => scale(a, 1 / (length(a) || 1));

export const zero = (like: Vector): number[] => like.map(() => 0);

/** Always three components: for vectors in the plane, the last is the whole of it. */
export function cross([ax, ay = 0, az = 0]: Vector, [bx, by = 0, bz = 0]: Vector): number[] {
  return [ay * bz - az * by, az * bx - ax * bz, ax * by - ay * bx];
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);
