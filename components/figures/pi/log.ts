import { entryTime, impulse } from "#physics";

export const LARGEST_RADIUS = 0.55;
/** The sizes only hint at the masses. */
export const radiiOf = (ratio: number) => [Math.min(0.3 * ratio ** 0.15, LARGEST_RADIUS), 0.3];

/** Metres from ball 1 to ball 2, and from ball 2 to the wall, which stands at x = 0. */
const [RUN_UP, ROOM] = [1.2, 1];
/** Seconds that the run goes on after its last collision. */
const TAIL = 1;
/** Metres a second. An approach this slow is rounding. */
const CREEP = 1e-13;
const MOST_CACHED = 4;

/**
 * Entry k is the state just after collision k, with the start before them and the end after them. It is kept in
 * columns, since an object for each of 314159 collisions would be slow.
 */
export interface Log {
  collisions: number;
  times: Float64Array;
  /** A column for each ball. */
  positions: Float64Array[];
  velocities: Float64Array[];
}

/** Ball 2 meets ball 1 and the wall by turns, so this needs only the resolver's two formulas, and no simulator. */
function run(ratio: number): Log {
  const [r1, r2] = radiiOf(ratio);
  const reach = r1 + r2;
  // More room than any run needs. What is never written to costs nothing.
  const columns = Array.from({ length: 5 }, () => new Float64Array(Math.ceil(4 * Math.sqrt(ratio)) + 2));
  const [t, x1, x2, v1, v2] = columns;
  x2[0] = -ROOM - r2;
  x1[0] = x2[0] - reach - RUN_UP;
  v1[0] = 1;

  let k = 0;
  for (; ; k++) {
    const atWall = k % 2 === 1;
    const d = x1[k] - x2[k];
    const w = v1[k] - v2[k];
    const over = (atWall ? v2[k] : w) < CREEP;
    const wait = over ? TAIL : atWall ? (-r2 - x2[k]) / v2[k] : entryTime(w * w, d * w, d * d - reach ** 2);
    const push = over ? 0 : atWall ? impulse(v2[k], 1, 1, 1) : -impulse(w, 1, 1 / ratio + 1, 1);
    t[k + 1] = t[k] + wait;
    x1[k + 1] = x1[k] + v1[k] * wait;
    x2[k + 1] = x2[k] + v2[k] * wait;
    v1[k + 1] = atWall ? v1[k] : v1[k] - push / ratio;
    v2[k + 1] = v2[k] + push;
    if (over) break;
  }
  const [times, ...rest] = columns.map((column) => column.subarray(0, k + 2));
  return { collisions: k, times, positions: rest.slice(0, 2), velocities: rest.slice(2) };
}

const cache = new Map<number, Log>();

/** The resolver's run for this ratio. The last few are kept, so that flipping a switch does not repeat one. */
export function logOf(ratio: number): Log {
  const log = cache.get(ratio) ?? run(ratio);
  cache.delete(ratio);
  cache.set(ratio, log);
  if (cache.size > MOST_CACHED) cache.delete(cache.keys().next().value!);
  return log;
}
