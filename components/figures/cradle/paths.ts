import { pairs } from "d3-array";
import { line, lines, rect, text, type Drawing, type StageFrame, type Track } from "#kit";
import type { CradleParams } from "./declaration.ts";
import type { Model } from "./model.ts";

/**
 * The run laid out below the row, with time going down the page: a band for each ball, a bold line while it moves,
 * and a link for each hit. The future is veiled, not left out, so that little changes from frame to frame.
 */
export function paths(scene: StageFrame<CradleParams, Model>, track: Track, top: number): Drawing {
  const { model, width, height, time, asking } = scene;
  const { run, corners, lifted } = model;
  // Whole pixels keep the pictures in a chapter's HTML light.
  const yOf = (when: number) => Math.round(top + (when / run.duration) * (height - top - 4));
  const at = (corner: number[]) => [Math.round(track.at(corner)[0]), yOf(corner[1])];
  const bold = Math.min(Math.ceil(track.clearance / 5), 4);
  const hits = model.hits.filter((ends) => ends[0][1] <= time).map((ends) => ends.map(at));
  const now = yOf(time);
  const bends = corners.map((path) => path.map(at));
  // A prediction shows the approach, and stops short of the round end of any line that leaves the first hit.
  const veil = asking ? yOf(run.moments[1]?.time ?? 0) - bold : now;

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
    line(
      [0, width].map((x) => [x, now]),
      { tone: "faint", width: 1.2 },
    ),
    lines(hits, { width: bold / 2 }),
    // A line of no length has round ends, and so draws a dot. The last is the one in the key.
    lines(
      [...hits.map(([[from, y], [to]]) => [Math.round((from + to) / 2), y]), [width - 40, 9]].map((spot) => [
        spot,
        spot,
      ]),
      { width: 1.5 * bold + 1 },
    ),
    text("a hit", [width - 2, 9], { tone: "muted", anchor: "end" }),
    text("time ↓", [width - 2, top + 13], { tone: "muted", anchor: "end" }),
  ];
}
