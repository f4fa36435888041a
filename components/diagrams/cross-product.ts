import { add, cross, type Vector } from "#physics";
import { arrow, format, label, polygon } from "#kit";
import { paper, type Sketch } from "./sketch.ts";

const [A, B] = [
  [3, 2],
  [1, 3],
];

function parallelogram(b: Vector, name: string, working: string): Sketch {
  const [plane, squares] = paper([-1, 5], [-1, 6]);
  const area = cross(A, b)[2];
  const [origin, tipA, far, tipB] = [[0, 0], A, add(A, b), b].map(plane.at);
  return {
    caption: `${working} = ${format(area)}`,
    drawing: [
      squares,
      polygon([origin, tipA, far, tipB], { tone: area > 0 ? "angular" : "muted", fill: 0.25, width: 1 }),
      arrow(origin, tipA),
      arrow(origin, tipB),
      label("[*a]", tipA, { toward: area > 0 ? [1, 1] : [-1, -1], gap: 4 }),
      label(name, tipB, { toward: area > 0 ? [0, -1] : [0, 1], gap: 5 }),
    ],
  };
}

export default [
  parallelogram([0, B[1]], "[by]", "[ax] [by]"),
  parallelogram([B[0], 0], "[bx]", "−[ay] [bx]"),
  parallelogram(B, "[*b]", `[*a] × [*b] = ${A[0] * B[1]} − ${A[1] * B[0]}`),
];
