import { defineFigure, motion, quantity, tidy, timeAxis, type Chart } from "#kit";
import { declaration } from "./declaration.ts";
import { angularMomentumOf, energyOf, model, momentumOf, type Body, type Model } from "./model.ts";
import { budget, ledger, stage } from "./view.ts";

/** Real seconds that the approach takes to play. */
const APPROACH = 0.9;

function outcome({ meet, stuck, centre, spin, before, after }: Model): string {
  if (!meet) return "The balls never meet, so nothing changes.";
  const lost = `Of ${quantity(before.energy, "J", 3)}, ${quantity(tidy(before.energy - after.energy, before.energy), "J", 3)} is lost.`;
  if (!stuck)
    return `The balls stop closing on each other, but nothing holds them together or turns them. ${lost}`;
  const turning =
    spin === 0
      ? "does not turn"
      : `turns ${spin > 0 ? "anticlockwise" : "clockwise"} at ${quantity(Math.abs(spin), "rad/s", 3)}`;
  return `The centre of mass ${motion(centre.velocity[0])}, and the pair ${turning}. ${lost}`;
}

/** One quantity against time. `pair` is both bodies, whichever of them are being counted. */
function chart(title: string, amount: (bodies: Body[], pair: Body[]) => number): Chart<unknown, Model> {
  return {
    kind: "chart",
    title,
    spec({ fineSamples, duration }) {
      const points = (from: number, to: number) =>
        fineSamples().map(({ time, bodies }) => [
          time,
          tidy(amount(bodies.slice(from, to), bodies), 10 * amount([bodies[0]], bodies)),
        ]);
      return {
        x: timeAxis(duration),
        series: [
          { label: "total", tone: "ink", look: "total", points: points(0, 2) },
          { label: "ball 1", tone: "one", points: points(0, 1) },
          { label: "ball 2", tone: "two", points: points(1, 2) },
        ],
      };
    },
  };
}

export default defineFigure({
  declaration,
  model,
  timeline: ({ duration, closeUntil, impact }) => ({
    duration,
    still: 0.95 * closeUntil,
    rate: impact / APPROACH,
    stops: [impact],
  }),
  outcome,
  data: ({ fineSamples }) => ({
    columns: [
      "t (s)",
      "x1 (m)",
      "y1 (m)",
      "x2 (m)",
      "y2 (m)",
      "spin (rad/s)",
      "p (kg m/s)",
      "L (kg m²/s)",
      "K (J)",
    ],
    rows: fineSamples().map(({ time, bodies }) => [
      time,
      ...bodies.flatMap((body) => body.position),
      bodies[0].spin,
      momentumOf(bodies),
      angularMomentumOf(bodies),
      energyOf(bodies),
    ]),
  }),

  panels: {
    table: { kind: "stage", title: "The table", height: [216, 340], setup: true, draw: stage },
    budget: { kind: "sheet", title: "Where the energy is", captioned: true, timed: true, draw: budget },
    totals: { kind: "sheet", title: "Before and after", draw: ledger },
    momentum: chart("Momentum (kg·m/s)", momentumOf),
    angular: chart("[L] about the centre of mass (kg·m²/s)", angularMomentumOf),
    energy: chart("Kinetic energy (J)", energyOf),
  },
  layout: {
    above: [["table"]],
    below: [
      ["budget", "totals"],
      ["momentum", "angular", "energy"],
    ],
  },
});
