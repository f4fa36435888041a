import { addScaled, dot, subtract, type Vector } from "#physics";
import type { Point } from "../draw/mark.ts";

/** In degrees: how far the scene is turned about the upright z axis, and how steeply we look down on it. */
export interface Angles {
  turn: number;
  tilt: number;
}

/** An orthographic view, so that parallel lines stay parallel and equal arrows look equal. */
export interface Camera {
  at(world: Vector): number[];
  /** A direction in the world as a direction on the stage, at one pixel per unit. */
  along(direction: Vector): number[];
  /** Greater for points that are nearer the viewer. */
  nearness(world: Vector): number;
  /** Where a world point goes when it is dragged to a place on the stage, keeping its depth. */
  slide(world: Vector, to: Point): number[];
  /** The unit vector out of the stage. */
  toward: Vector;
  /** Pixels per unit. */
  scale: number;
}

export const radians = (degrees: number) => (degrees * Math.PI) / 180;

/** The camera that shows the world point `target` at `middle`. */
export function cameraOn(target: Vector, middle: Point, scale: number, { turn, tilt }: Angles): Camera {
  const [cos, sin] = [Math.cos(radians(turn)), Math.sin(radians(turn))];
  const [level, steep] = [Math.cos(radians(tilt)), Math.sin(radians(tilt))];
  const right = [cos, -sin, 0];
  const down = [-sin * steep, -cos * steep, -level];
  const toward = [-sin * level, -cos * level, steep];
  const along = (direction: Vector) => [dot(direction, right), dot(direction, down)];
  const origin = addScaled(middle, along(target), -scale);
  const at = (world: Vector) => [origin[0] + scale * dot(world, right), origin[1] + scale * dot(world, down)];
  return {
    at,
    along,
    nearness: (world) => dot(world, toward),
    slide(world, to) {
      const [x, y] = subtract(to, at(world));
      return addScaled(addScaled(world, right, x / scale), down, y / scale);
    },
    toward,
    scale,
  };
}
