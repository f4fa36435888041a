import { bisectRight } from "d3-array";
import { clamp } from "#physics";
import type { PiParams } from "./declaration.ts";
import { logOf, type Log } from "./log.ts";

/** Seconds of an evenly paced showing: between collisions at most, and for all of them at most. */
const [LONGEST_BEAT, LONGEST_SHOW] = [0.6, 10];

function evenCues({ times, collisions }: Log): Float64Array {
  const beat = Math.min(LONGEST_BEAT, LONGEST_SHOW / collisions);
  const cues = new Float64Array(times.length);
  for (let entry = 1; entry <= collisions; entry++) cues[entry] = times[1] + (entry - 1) * beat;
  cues[collisions + 1] = cues[collisions] + 1;
  return cues;
}

export function model({ ratio, even }: PiParams) {
  const log = logOf(ratio);
  /** When each entry of the log is shown. */
  const cues = even ? evenCues(log) : log.times;
  return { ratio, log, cues, duration: cues.at(-1)!, theta: Math.atan(1 / Math.sqrt(ratio)) };
}

export type Model = ReturnType<typeof model>;

/** How many collisions there have been. */
export const countAt = ({ cues, log }: Model, time: number) =>
  clamp(bisectRight(cues, time) - 1, 0, log.collisions);

export function stateAt(model: Model, time: number) {
  const { cues, log } = model;
  const count = countAt(model, time);
  const share = (time - cues[count]) / (cues[count + 1] - cues[count]);
  return {
    count,
    positions: log.positions.map((x) => x[count] + share * (x[count + 1] - x[count])),
    velocities: log.velocities.map((v) => v[count]),
  };
}

/** The velocities after a collision, stretched by √m, on an energy circle of radius 1. */
export const pointAfter = ({ log: { velocities }, ratio }: Model, count: number) => [
  velocities[0][count],
  velocities[1][count] / Math.sqrt(ratio),
];

/** Every corner of the zigzag has the angle θ. When the first is too small to show it, the one at the top does. */
export const clearCorner = ({ log: { collisions } }: Model) => (collisions > 20 ? (collisions >> 1) | 1 : 1);
