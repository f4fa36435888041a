import { dot, scale, type Vector } from "#physics";
import { arrow, format, label, line, text } from "#kit";
import { paper, type Sketch } from "./sketch.ts";

const N = [-0.8, -0.6];

/** A relative velocity, and the shadow that it casts on the line of centres. */
function shadow(name: string, velocity: Vector): Sketch {
  const [plane, squares] = paper([-6, 6], [-8, 6]);
  const along = dot(velocity, N);
  const [origin, tip, foot] = [[0, 0], velocity, scale(N, along)].map(plane.at);
  const [ahead, behind] = [7.3, -7.5].map((reach) => plane.at(scale(N, reach)));
  return {
    caption: `${name}: ${format(along)} m/s`,
    drawing: [
      squares,
      arrow(behind, ahead, { tone: "muted", width: 1 }),
      line([origin, foot], { tone: along < 0 ? "bad" : "good", width: 6, opacity: 0.6 }),
      line([tip, foot], { dash: "dotted" }),
      arrow(origin, tip),
      text("parting", [3, ahead[1] + 19], { anchor: "start", tone: "muted" }),
      label(`(${velocity.map((part) => format(part)).join(", ")})`, plane.at(scale(velocity, 0.55)), {
        toward: along < 0 ? [0, 1] : [1, 0],
        gap: 5,
      }),
    ],
  };
}

export default [shadow("Pass-through", [5, 0]), shadow("Bounce", [-1.4, -4.8])];
