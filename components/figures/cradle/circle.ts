import { range } from "d3-array";
import {
  centredPlane,
  circle,
  format,
  inset,
  label,
  line,
  rootMark,
  text,
  type Marks,
  type StageFrame,
} from "#kit";
import type { CradleParams } from "./declaration.ts";
import { onCircle } from "./family.ts";
import type { Model } from "./model.ts";

const ARC_STEPS = 8;

/** The family of outcomes, with the stretch of it that solid balls could follow. */
export function familyCircle(frame: StageFrame<CradleParams, Model>): Marks<CradleParams> {
  const { params, model, height } = frame;
  const { family, velocities, momentum, energy } = model.choice!;
  const plane = centredPlane(inset(frame, 0), [0, 0], Math.min(height / 2 - 22, frame.width / 2 - 70));
  const [from, to] = family.inOrder;
  const arc = range(ARC_STEPS + 1).map((step) => plane.at(onCircle(from + ((to - from) * step) / ARC_STEPS)));
  const [centre, start, chosen] = [[0, 0], [1, 0], onCircle(params.angle)].map(plane.at);
  const simulated = family.pointOf(model.after.velocities);
  const numbers = velocities.map((v) => format(v, 2)).join(", ");
  const outward = ([x, y]: number[]) => [x, -y];

  return [
    circle(centre, plane.scale, { tone: "energy", width: 2.2, fill: 0.05 }),
    line(arc, { tone: "good", width: 7 }),
    text(`(${numbers})`, [centre[0], centre[1] - 20], {
      look: "strong",
    }),
    text(`[p] = ${format(momentum)}`, [centre[0], centre[1] + 2], { tone: "momentum" }),
    text(`[K] = ${format(energy)}`, [centre[0], centre[1] + 21], { tone: "energy" }),
    rootMark(start, "pass"),
    rootMark(plane.at(simulated), "bounce"),
    circle(chosen, 9, { fill: 0.14 }),
    label("your choice", chosen, { toward: outward(onCircle(params.angle)), gap: 15 }),
    label("start", start, { toward: [1, 0], gap: 14 }),
    label("simulator", plane.at(simulated), { toward: outward(simulated), gap: 12 }),
    label("in order", arc[ARC_STEPS / 2], {
      toward: outward(onCircle((from + to) / 2)),
      gap: 12,
      tone: "good",
    }),
    {
      handle: "Your choice of outcome",
      at: chosen,
      valueText: `Velocities ${numbers} m/s`,
      drag(point) {
        const [x, y] = plane.invert(point);
        return { angle: ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360 };
      },
    },
  ];
}
