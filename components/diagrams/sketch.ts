import type { Vector } from "#physics";
import { range } from "d3-array";
import { centredPlane, lines, type Domain, type Drawing, type Plane } from "#kit";

/** One small picture of a diagram, with a line of rich text under it. */
export interface Sketch {
  drawing: Drawing;
  caption: string;
}

export const SIZE = { width: 144, height: 168 };

/** Squared paper that spans these whole numbers, with the drawing that shows its squares. */
export function paper(x: Domain, y: Domain): [Plane, Drawing] {
  const scale = Math.min(SIZE.width / (x[1] - x[0]), SIZE.height / (y[1] - y[0]));
  const plane = centredPlane({ x: 0, y: 0, ...SIZE }, [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2], scale);
  const rules: Vector[][] = [
    ...range(x[0], x[1] + 1).map((across) => y.map((up) => [across, up])),
    ...range(y[0], y[1] + 1).map((up) => x.map((across) => [across, up])),
  ];
  return [
    plane,
    lines(
      rules.map((rule) => rule.map(plane.at)),
      { tone: "faint", width: 0.5 },
    ),
  ];
}
