import { range } from "d3-array";
import { clamp } from "#physics";
import { ballsAt, ballTone, inset, label, lines, text, type Drawing, type Plane, type Rect } from "#kit";
import type { Model, Side } from "./model.ts";

/** The least distance between rows, in pixels. Frames that come faster are left out evenly. */
const LEAST_PITCH = 2;

/** Pixels above the first row, for the caption. Anywhere else, some shot would run into it. */
const CAPTION = 15;

/** Under a head-on shot: the stretch of track that each ball fills, with a row for each frame so far. */
export function film(track: Plane, area: Rect, model: Model, side: Side, until: number): Drawing {
  const region = inset(area, CAPTION, 0, 0);
  const { fps } = model.params;
  const frames = Math.floor(model.duration * fps + 1e-9) + 1;
  const stride = Math.ceil((frames * LEAST_PITCH) / region.height);
  const pitch = region.height / frames;
  const width = clamp(0.6 * pitch * stride, 1, 7);
  const rows = range(0, Math.round(until * fps) + 1, stride).map((frame) => ({
    y: region.y + (frame + 0.5) * pitch,
    spans: ballsAt(model[side].run, frame / fps).map(({ position: [x], radius }) =>
      [x - radius, x + radius].map((edge) => track.at([edge])[0]),
    ),
  }));
  // The round ends of a line reach beyond its points.
  const bar = ([left, right]: number[], y: number) => {
    const cap = Math.min(width, right - left) / 2;
    return [
      [left + cap, y],
      [right - cap, y],
    ];
  };
  const overlaps = rows.flatMap(({ y, spans: [one, two] }) => {
    const [left, right] = [Math.max(one[0], two[0]), Math.min(one[1], two[1])];
    return right - left > 1.5 ? [bar([left, right], y)] : [];
  });

  return [
    [0, 1].map((index) =>
      lines(
        rows.map(({ y, spans }) => bar(spans[index], y)),
        { tone: ballTone(index + 1), width, opacity: 0.55 },
      ),
    ),
    lines(overlaps, { width }),
    text("frames ↓", [10, area.y + 6], { anchor: "start", tone: "muted", look: "tick" }),
    overlaps.length > 0 && label("overlap", overlaps[0][1], { toward: [1, 0], gap: 30, optional: true }),
  ];
}
