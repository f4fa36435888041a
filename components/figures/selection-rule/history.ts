import { boundsOf, trace, type Domain, type Run } from "#kit";

/** Metres. Any closer and balls at rest would fill the diagram. */
const LEAST_SPAN = 7;

/** The corners of one ball's line, as `[time, position]`. An `edge` of 1 or −1 follows its right or left edge. */
export const history = (run: Run, index: number, edge = 0) =>
  trace(run, (balls) => balls[index].position[0] + edge * balls[index].radius);

/** Both diagrams share one position axis, so that they are alike up to the moment the roots part. */
export function positionRange(runs: readonly Run[]): Domain {
  const { left: low, right: high } = boundsOf(runs);
  const spare = Math.max(0.09 * (high - low), (LEAST_SPAN - (high - low)) / 2);
  return [low - spare, high + spare];
}
