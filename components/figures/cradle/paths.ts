import { pairs } from "d3-array";
import { lines, rect, text, type Drawing, type StageFrame, type Track } from "#kit";
import type { CradleParams } from "./declaration.ts";
import type { Model } from "./model.ts";

/**
 * The run laid out below the row, with time going down the page: a band for each ball, a bold line while it moves,
 * and a link for each hit. The future is veiled, not left out, so that little changes from frame to frame.
 * The edge of the veil marks the present: a line there would look like a second track.
 */
export function paths(scene: StageFrame<CradleParams, Model>, track: Track, top: number): Drawing {
  const { model, width, height, time, asking } = scene;
  const { run, corners, lifted } = model;
  // Whole pixels keep the pictures in a chapter's HTML light.
  const yOf = (when: number) => Math.round(top + (when / run.duration) * (height - top - 4));
  const at = (corner: number[]) => [Math.round(track.at(corner)[0]), yOf(corner[1])];
  const bold = Math.min(Math.ceil(track.clearance / 5), 4);
  const hits = model.hits.filter((ends) => ends[0][1] <= time).map((ends) => ends.map(at));
  const spots = hits.map(([[from, y], [to]]) => [Math.round((from + to) / 2), y]);
  const bends = corners.map((path) => path.map(at));
  // A prediction shows the approach, and stops short of the round end of any line that leaves the first hit.
  const veil = asking ? yOf(run.moments[1]?.time ?? 0) - bold : yOf(time);

  return [
    (["one", "two"] as const).map((tone, side) => {
      const own = <T>(all: readonly T[]) => (side ? all.slice(lifted) : all.slice(0, lifted));
      const balls = own(run.moments[0].balls);
      const bands = own(bends).map((path, index) => {
        const half = Math.floor(0.9 * balls[index].radius * track.scale);
        const edge = (out: number) => path.map((point) => [point[0] + out, point[1]]);
        return edge(-half).concat(edge(half).reverse());
      });
      const moves = own(bends).flatMap((path) => pairs(path).filter((ends) => ends[0][0] !== ends[1][0]));
      return [lines(bands, { tone, fill: 0.15, width: 0 }), lines(moves, { tone, width: bold })];
    }),
    rect(
      { x: 0, y: veil, width, height: height - veil },
      { tone: "paper", width: 0, fill: asking ? 1 : 0.65 },
    ),
    lines(hits, { width: bold / 2 }),
    // A line of no length has round ends, and so draws a dot.
    lines(
      spots.map((spot) => [spot, spot]),
      { width: 1.5 * bold + 1 },
    ),
    // Among narrow bands the words would hide the hits, and at the very top they would meet the velocities.
    spots[0]?.[1] > top + 14 &&
      track.clearance > 12 &&
      text("a hit", [spots[0][0] + 4, spots[0][1] - 11], { anchor: "start" }),
    // The last ball waits where it starts, so the corner beside it is empty.
    text("time ↓", [Math.min(bends.at(-1)![0][0] + track.clearance + 28, width - 22), top + 9], {
      tone: "muted",
    }),
  ];
}
