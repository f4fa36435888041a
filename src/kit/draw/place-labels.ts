import { clamp } from "#physics";
import { Clutter, ON_A_DISK } from "./clutter.ts";
import type { Label, Obstacle, Rect, Shape, Size } from "./mark.ts";
import { LINE_HEIGHT, text, textWidth } from "./text.ts";

const EDGE = 2;
const TURNS = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6].map((turn) => (turn * Math.PI) / 6);
const EXTRA_GAPS = [0, 10, 22, 40, 62];
const COST = { text: 1000, perRadian: 3, perPixel: 0.5 };
/** The places round a point, best first, so that the search can stop at the first that is clear. */
const PLACES = EXTRA_GAPS.flatMap((extra) =>
  TURNS.map((turn) => ({ extra, turn, cost: Math.abs(turn) * COST.perRadian + extra * COST.perPixel })),
).sort((a, b) => a.cost - b.cost);

const overlaps = (a: Rect, b: Rect) =>
  a.x < b.x + b.width + 3 && b.x < a.x + a.width + 3 && a.y < b.y + b.height && b.y < a.y + a.height;

function bestPlace({ label, at, toward, gap }: Label, taken: Rect[], clutter: Clutter, stage: Size) {
  const [width, height] = [textWidth(label), LINE_HEIGHT];
  const wanted = Math.atan2(toward[1], toward[0]);
  let best = { cost: Infinity, box: { x: 0, y: 0, width, height } };
  for (const place of PLACES) {
    let { cost } = place;
    if (cost >= best.cost) break;
    const dx = Math.cos(wanted + place.turn);
    const dy = Math.sin(wanted + place.turn);
    const x = at[0] + dx * (gap + place.extra) + ((clamp(dx * 1.5, -1, 1) - 1) * width) / 2;
    const y = at[1] + dy * (gap + place.extra) + ((clamp(dy * 1.5, -1, 1) - 1) * height) / 2;
    const box = {
      x: clamp(x, EDGE, stage.width - width - EDGE),
      y: clamp(y, EDGE, stage.height - height - EDGE),
      width,
      height,
    };
    for (let index = 0; index < taken.length; index++) if (overlaps(box, taken[index])) cost += COST.text;
    if (cost < best.cost) cost += clutter.under(box);
    if (cost < best.cost) best = { cost, box };
  }
  return best;
}

/** Turns labels into text, first come first served, each in the clearest place near its point. */
export function placeLabels(labels: Label[], shapes: Shape[], handles: Obstacle[], stage: Size): Shape[] {
  if (labels.length === 0) return [];
  const taken: Rect[] = [];
  const clutter = new Clutter();
  clutter.add(handles);
  for (const { box, obstacles } of shapes) {
    if (box) taken.push(box);
    if (obstacles) clutter.add(obstacles);
  }
  return labels.flatMap((label) => {
    const { cost, box } = bestPlace(label, taken, clutter, stage);
    if (label.optional && cost >= ON_A_DISK) return [];
    taken.push(box);
    const centre = [box.x + box.width / 2, box.y + box.height / 2];
    return { ...text(label.label, centre, { tone: label.tone }), key: label.key };
  });
}
