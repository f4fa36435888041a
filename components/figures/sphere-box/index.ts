import { length, subtract } from "#physics";
import { defineFigure, formatVector, quantity, runTable, runTimeline, type StageFrame } from "#kit";
import { declaration, type SphereBoxParams } from "./declaration.ts";
import { flat } from "./flat.ts";
import { model, RADIUS, type Model } from "./model.ts";
import { aPart, probe } from "./probe.ts";
import { clampTable, ledger } from "./sheets.ts";
import { solid } from "./solid.ts";

function atRest({ run }: Model): string {
  const { part, centre, closest, normal } = probe(run.moments[0].balls);
  if (part === "inside")
    return `The centre is inside the box. The nearest way out is along ${formatVector(normal)}.`;
  const distance = length(subtract(centre, closest));
  const verdict =
    distance > RADIUS + 1e-9 ? "more than the radius, so they are apart" : "within the radius, so they touch";
  return `The closest point is on ${aPart(part)}, ${quantity(distance, "m", 3)} from the centre. That is ${verdict}.`;
}

function outcome(model: Model, { m2 }: SphereBoxParams): string {
  const { moving, hit, after } = model;
  if (!moving) return atRest(model);
  if (!hit) return "The ball does not run into the box, so nothing changes.";
  const [ball, box] = after.map((velocity) => `${formatVector(velocity)}\u00a0m/s`);
  const event =
    hit.part === "inside"
      ? "starts inside the box, is turned back by the nearest face,"
      : `hits ${aPart(hit.part)}`;
  return `The ball ${event} and leaves at ${ball}. The box ${m2 === Infinity ? "stays where it is" : `moves off at ${box}`}.`;
}

function stage(frame: StageFrame<SphereBoxParams, Model>) {
  const { model, steady } = frame;
  return model.room ? solid(frame, steady.room ?? model.room) : flat(frame);
}

export default defineFigure({
  declaration,
  model,
  timeline({ run, hit, room }) {
    if (!hit) return runTimeline(run, 0);
    // The telling moment is the touch. In space the ball would hide d then, so it is a little later.
    return { ...runTimeline(run), still: hit.time + (room ? 0.75 * (run.duration - hit.time) : 0) };
  },
  outcome,
  data: ({ run }) => runTable(run),
  panels: {
    box: { kind: "stage", title: "The ball and the box", height: [300, 460], setup: true, draw: stage },
    clamp: { kind: "sheet", title: "The closest point", timed: true, draw: clampTable },
    table: { kind: "sheet", title: "Before and after", draw: ledger },
  },
  layout: { above: [["box"]], below: [["clamp", "table"]] },
});
