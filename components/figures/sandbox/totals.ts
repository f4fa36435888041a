import { sum } from "d3-array";
import { angularMomentum, centreOfMass, kineticEnergy, length, totalMomentum, type Ball } from "#physics";
import {
  ballsAt,
  formatVector,
  named,
  quantity,
  readout,
  table,
  tidy,
  timeAxis,
  type Chart,
  type Node,
  type Series,
} from "#kit";
import type { SandboxParams } from "./declaration.ts";
import { countUpTo, type Model, type SandboxFrame } from "./model.ts";
import { isTrack } from "./scene-text.ts";

type Amount = (balls: readonly Ball[], model: Model) => number;

const momentum =
  (axis: number): Amount =>
  (balls, { topMomentum, count }) =>
    tidy(totalMomentum(balls)[axis] ?? 0, topMomentum * count);

/** About the middle of the table. */
const angular: Amount = (balls, { topMomentum }) =>
  tidy(angularMomentum(balls)[2], topMomentum * sum(balls, (ball) => length(ball.position)));

/** None of these amounts changes in flight, so each is worked out once a collision. */
function steps(model: Model, amount: Amount, from = 0, to = model.count): number[][] {
  const { moments, duration } = model.run;
  return moments.flatMap(({ time, balls }, index) => {
    const value = amount(balls.slice(from, to), model);
    return [time, moments[index + 1]?.time ?? duration].map((end) => [end, value]);
  });
}

function chart(title: string, amount: Amount, planar = false): Chart<SandboxParams, Model> {
  const share = (model: Model, tone: Series["tone"], from: number, to = from + 1): Series[] =>
    from < model.count
      ? [{ label: to > from + 1 ? "others" : `ball ${to}`, tone, points: steps(model, amount, from, to) }]
      : [];
  return {
    kind: "chart",
    title,
    when: ({ scene }) => !planar || !isTrack(scene),
    spec: (model) => ({
      x: timeAxis(model.run.duration || 1),
      series: [
        { label: "total", tone: "ink", look: "total", points: steps(model, amount) },
        ...share(model, "one", 0),
        ...share(model, "two", 1),
        ...share(model, "muted", 2, model.count),
      ],
    }),
  };
}

export const charts = {
  px: chart("Momentum along [x] (kg·m/s)", momentum(0)),
  py: chart("Momentum along [y] (kg·m/s)", momentum(1), true),
  angular: chart("Angular momentum (kg·m²/s)", angular, true),
  energy: chart("Kinetic energy (J)", kineticEnergy),
};

export function totals({ model, time }: SandboxFrame): Node {
  const balls = ballsAt(model.run, time).slice(0, model.count);
  const planar = model.setup.table.length > 1;
  const centre = centreOfMass(balls);
  const row = (title: string, unit: string, name: string, amount: Amount) => [
    named(title, unit),
    readout(name, amount(balls, model)),
  ];
  return table(
    [],
    [
      row("Momentum [px]", "kg·m/s", "px", momentum(0)),
      planar && row("Momentum [py]", "kg·m/s", "py", momentum(1)),
      planar && row("Angular [L]", "kg·m²/s", "angular", angular),
      row("Energy [K]", "J", "energy", kineticEnergy),
      [named("Centre of mass", "m"), formatVector(centre.position, model.setup.table[0])],
      [named("Its velocity [*V]", "m/s"), formatVector(centre.velocity, model.topSpeed)],
      ["Collisions so far", readout("collisions", countUpTo(model, time))],
    ].filter((cells) => cells !== false),
  );
}

export function outcome({ run, count, collisions }: Model, { duration }: SandboxParams): string {
  const [start, end] = [run.moments[0], run.moments.at(-1)!].map(({ balls }) =>
    kineticEnergy(balls.slice(0, count)),
  );
  const hits = collisions.length === 1 ? "is 1 collision" : `are ${collisions.length || "no"} collisions`;
  const energy =
    start - end > 1e-9 * start
      ? `falls from ${quantity(start, "J")} to ${quantity(tidy(end, start), "J")}`
      : `stays at ${quantity(start, "J")}`;
  const cut =
    run.duration < duration
      ? " The run stops there, as it can hold no more: “Start from here” carries it on."
      : "";
  return `In ${quantity(run.duration, "s", 3)} there ${hits}, and the kinetic energy ${energy}.${cut}`;
}
