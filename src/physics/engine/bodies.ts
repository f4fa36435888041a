import type { Ball, Box, Scene } from "../types.ts";

/** Each ball is eight numbers, one cache line: x, y, z, the time they refer to, vx, vy, vz and the radius. */
export const STRIDE = 8;
export const SINCE = 3;
export const VELOCITY = 4;
export const RADIUS = 7;

/** Surfaces this close, as a share of the radius, are touching. */
const TOUCH = 2e-10;
/** A generous multiple of the rounding in one operation. */
const ROUNDING = 16 * Number.EPSILON;

const swept = new Float64Array(6);
/** An array of doubles for each number of dimensions. */
const BLANKS = [[], [NaN], [NaN, NaN], [NaN, NaN, NaN]];

/**
 * The balls and what surrounds them. A ball's numbers change only when it collides, so nothing depends on when
 * anyone looks. Balls are known here by slot; `id` gives their index in the scene.
 */
export class Bodies {
  readonly count: number;
  readonly dimensions: number;
  /** Low and high wall of each axis in turn; an open side is infinite. */
  readonly walls = Float64Array.of(-Infinity, Infinity, -Infinity, Infinity, -Infinity, Infinity);
  readonly boxes: Box[];
  /** Each box as its walls are: low and high on each of three axes. */
  readonly #extents: Float64Array;
  state: Float64Array;
  mass: Float64Array;
  id: Int32Array;
  /** An approach slower than this is the rounding left by a ball's last joint collision. */
  noise: Float64Array;
  /** When each ball last collided, how many of its hits in a row have been rapid, and its collapses. */
  lastHit: Float64Array;
  streak: Int32Array;
  collapses: Int32Array;

  constructor({ balls, bounds = [], boxes = [] }: Scene) {
    this.count = balls.length;
    this.dimensions = balls[0]?.position.length ?? 1;
    this.boxes = boxes.map(({ min, max }) => ({ min: [...min], max: [...max] }));
    this.#extents = Float64Array.from(
      boxes.flatMap(({ min, max }) => [0, 1, 2].flatMap((axis) => [min[axis] ?? 0, max[axis] ?? 0])),
    );
    bounds.forEach(([low, high], axis) => this.walls.set([low ?? -Infinity, high ?? Infinity], 2 * axis));
    this.state = new Float64Array(STRIDE * this.count);
    this.mass = new Float64Array(this.count);
    this.id = new Int32Array(this.count);
    this.noise = new Float64Array(this.count);
    this.lastHit = new Float64Array(this.count).fill(-Infinity);
    this.streak = new Int32Array(this.count);
    this.collapses = new Int32Array(this.count);
    balls.forEach(({ position, velocity, radius, mass }, slot) => {
      for (let axis = 0; axis < this.dimensions; axis++) {
        this.state[STRIDE * slot + axis] = position[axis];
        this.state[STRIDE * slot + VELOCITY + axis] = velocity[axis];
      }
      this.state[STRIDE * slot + RADIUS] = radius;
      this.mass[slot] = mass;
      this.id[slot] = slot;
    });
  }

  radius(slot: number): number {
    return this.state[STRIDE * slot + RADIUS];
  }

  coordinate(slot: number, axis: number, time: number): number {
    const at = STRIDE * slot;
    return this.state[at + axis] + this.state[at + VELOCITY + axis] * (time - this.state[at + SINCE]);
  }

  component(slot: number, axis: number): number {
    return this.state[STRIDE * slot + VELOCITY + axis];
  }

  /** The sum of the sizes of the components: a cheap stand-in for speed. */
  pace(slot: number): number {
    return (
      Math.abs(this.component(slot, 0)) +
      Math.abs(this.component(slot, 1)) +
      Math.abs(this.component(slot, 2))
    );
  }

  /** The widest gap that counts as touching this ball: a sliver of its size, plus the rounding in its position. */
  slack(slot: number, time: number): number {
    const [state, at] = [this.state, STRIDE * slot];
    const reach =
      Math.abs(state[at]) + Math.abs(state[at + 1]) + Math.abs(state[at + 2]) + this.pace(slot) * time;
    return TOUCH * state[at + RADIUS] + ROUNDING * reach;
  }

  /** The slowest approach that is more than rounding. */
  creep(slot: number): number {
    return this.noise[slot] + ROUNDING * this.pace(slot);
  }

  moveTo(slot: number, time: number): void {
    const state = this.state;
    const at = STRIDE * slot;
    const elapsed = time - state[at + SINCE];
    state[at] += state[at + VELOCITY] * elapsed;
    state[at + 1] += state[at + VELOCITY + 1] * elapsed;
    state[at + 2] += state[at + VELOCITY + 2] * elapsed;
    state[at + SINCE] = time;
  }

  /** The first box, from index `start` on, that the ball might touch between two times; or −1. */
  boxInReach(slot: number, from: number, until: number, start: number): number {
    const extents = this.#extents;
    const reach = 1.001 * this.radius(slot) + 4 * this.slack(slot, from);
    for (let axis = 0; axis < 3; axis++) {
      const here = this.coordinate(slot, axis, from);
      const there = this.component(slot, axis) === 0 ? here : this.coordinate(slot, axis, until);
      swept[2 * axis] = Math.min(here, there) - reach;
      swept[2 * axis + 1] = Math.max(here, there) + reach;
    }
    for (let at = 6 * start; at < extents.length; at += 6) {
      let side = 0;
      while (side < 6 && extents[at + side] <= swept[side + 1] && extents[at + side + 1] >= swept[side])
        side += 2;
      if (side === 6) return at / 6;
    }
    return -1;
  }

  ball(slot: number, time: number): Ball {
    // A copy has just the room it needs, where an array grown by pushing has several times as much.
    const position = BLANKS[this.dimensions].slice();
    const velocity = BLANKS[this.dimensions].slice();
    for (let axis = 0; axis < this.dimensions; axis++) {
      position[axis] = this.coordinate(slot, axis, time);
      velocity[axis] = this.component(slot, axis) + 0;
    }
    return { mass: this.mass[slot], radius: this.radius(slot), position, velocity };
  }

  name(slot: number): string {
    return `balls[${this.id[slot]}]`;
  }

  /** Makes `time` the new zero, where doubles are finest. */
  restartClock(time: number): void {
    for (let slot = 0; slot < this.count; slot++) {
      this.moveTo(slot, time);
      this.state[STRIDE * slot + SINCE] = 0;
      this.lastHit[slot] -= time;
    }
  }

  /** Puts the ball in slot `order[k]` into slot k. */
  reorder(order: Int32Array): void {
    const permuted = <List extends Float64Array | Int32Array>(list: List, width = 1) => {
      const copy = list.slice() as List;
      for (let slot = 0; slot < order.length; slot++)
        for (let k = 0; k < width; k++) copy[width * slot + k] = list[width * order[slot] + k];
      return copy;
    };
    this.state = permuted(this.state, STRIDE);
    this.mass = permuted(this.mass);
    this.id = permuted(this.id);
    this.noise = permuted(this.noise);
    this.lastHit = permuted(this.lastHit);
    this.streak = permuted(this.streak);
    this.collapses = permuted(this.collapses);
  }
}
