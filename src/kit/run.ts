import { bisector, range } from "d3-array";
import {
  addScaled,
  collide,
  dot,
  kineticEnergy,
  length,
  subtract,
  timeOfImpact,
  totalMomentum,
  type Ball,
  type Contact,
  type Vector,
} from "#physics";
import type { DataTable } from "./figure.ts";
import { tidy } from "./format.ts";

/** The balls just after a collision, or at the start. */
export interface Moment {
  time: number;
  balls: readonly Ball[];
  contacts: readonly Contact[];
}

/** A simulation's event log. Any moment can be read from it, in any order. */
export interface Run {
  duration: number;
  /** The start, then each collision. */
  moments: readonly Moment[];
}

/** A run in which the balls ignore each other: the pass-through root. */
export const coast = (balls: readonly Ball[], duration: number): Run => ({
  duration,
  moments: [{ time: 0, balls, contacts: [] }],
});

const byTime = bisector((moment: Moment) => moment.time);

function flown({ balls, time: since }: Moment, time: number): Ball[] {
  return balls.map((ball) => ({ ...ball, position: addScaled(ball.position, ball.velocity, time - since) }));
}

export const ballsAt = ({ moments }: Run, time: number) =>
  flown(moments[byTime.right(moments, time, 1) - 1], time);

/** The balls at the start, after each collision, and at the end: all that a view must keep in sight. */
export const statesOf = (run: Run) => [...run.moments.map(({ balls }) => balls), ballsAt(run, run.duration)];

/** What a track must hold to show any of these runs from start to finish, with their top speed and largest radius. */
export function boundsOf(runs: readonly Run[]) {
  let [left, right, fastest, largest] = [Infinity, -Infinity, 0, 0];
  for (const balls of runs.flatMap(statesOf))
    for (const { position, radius, velocity } of balls) {
      left = Math.min(left, position[0] - radius);
      right = Math.max(right, position[0] + radius);
      fastest = Math.max(fastest, Math.abs(velocity[0]));
      largest = Math.max(largest, radius);
    }
  return { left, right, fastest, largest };
}

/** The run with one more moment, at which the balls take these velocities. */
export function deflected(
  run: Run,
  time: number,
  velocities: readonly Vector[],
  contacts: readonly Contact[] = [],
): Run {
  const balls = ballsAt(run, time).map((ball, index) => ({ ...ball, velocity: velocities[index] }));
  return { ...run, moments: [...run.moments, { time, balls, contacts }] };
}

/** Whether two touching balls close on each other by no more than rounding. */
function slidePast([one, two]: readonly Ball[]): boolean {
  const [d, w] = [subtract(one.position, two.position), subtract(one.velocity, two.velocity)];
  return tidy(dot(d, w), length(d) * length(w)) === 0;
}

/** The run of two balls on their own. They meet once at most, so they need only the resolver, and no simulator. */
export function recordPair(balls: readonly Ball[], duration: number, restitution = 1): Run {
  const free = coast(balls, duration);
  const time = timeOfImpact(balls[0], balls[1]);
  if (time > duration || (time === 0 && slidePast(balls))) return free;
  const [one, two] = ballsAt(free, time);
  return deflected(free, time, collide(one, two, restitution), [{ kind: "ball", ball: 0, other: 1 }]);
}

export const impactTimes = (run: Run) => run.moments.slice(1).map((moment) => moment.time);

/** `[time, value]` at both ends of each free flight. Exact for anything constant or linear in flight. */
export function trace({ moments, duration }: Run, value: (balls: readonly Ball[]) => number): number[][] {
  return moments.flatMap((moment, index) =>
    [moment.time, moments[index + 1]?.time ?? duration].map((time) => [time, value(flown(moment, time))]),
  );
}

/** The corners of one ball's path, up to a time. */
export function pathOf(run: Run, index: number, until = run.duration) {
  const corners = run.moments
    .filter((moment) => moment.time <= until)
    .map((moment) => moment.balls[index].position);
  return [...corners, ballsAt(run, until)[index].position];
}

/** Even steps from 0 to `duration`, both included. */
export const sampleTimes = (duration: number, steps = 100) =>
  range(steps + 1).map((step) => (step / steps) * duration);

/** Every ball's position and velocity, with the total momentum and energy, at even steps and at each impact. */
export function runTable(run: Run): DataTable {
  const { balls } = run.moments[0];
  const axes = ["x", "y", "z"].slice(0, balls[0]?.position.length ?? 0);
  const suffixes = axes.length === 1 ? [""] : axes;
  const columns = [
    "t (s)",
    ...balls.flatMap((_, i) => [
      ...axes.map((axis) => `${axis}${i + 1} (m)`),
      ...suffixes.map((axis) => `v${i + 1}${axis} (m/s)`),
    ]),
    ...suffixes.map((axis) => `p${axis} (kg m/s)`),
    "K (J)",
  ];
  const times = [...new Set([...sampleTimes(run.duration), ...impactTimes(run)])].sort((a, b) => a - b);
  const rows = times.map((time) => {
    const now = ballsAt(run, time);
    const movable = now.filter((ball) => ball.mass < Infinity);
    const momentum = movable.length > 0 ? totalMomentum(movable) : axes.map(() => 0);
    return [
      time,
      ...now.flatMap((ball) => [...ball.position, ...ball.velocity]),
      ...momentum,
      kineticEnergy(movable),
    ];
  });
  return { columns, rows };
}
