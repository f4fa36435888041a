import { ballsAt, defineFigure, impactTimes, runTable, runTimeline, sampleTimes, type DataTable } from "#kit";
import { angleChart, gapChart } from "./charts.ts";
import { declaration } from "./declaration.ts";
import { meters, results } from "./meters.ts";
import { model, type Model } from "./model.ts";
import { outcome } from "./outcome.ts";
import { stage } from "./view.ts";

const SIDES = ["broken", "correct"] as const;
const HEIGHT = [170, 260] as const;

function data(both: Model): DataTable {
  const columns = SIDES.flatMap((side) =>
    runTable(both.correct.run)
      .columns.slice(1, 1 + 4 * both.scene.balls.length)
      .map((column) => `${side} ${column}`),
  );
  const rows = sampleTimes(both.duration).map((time) => [
    time,
    ...SIDES.flatMap((side) =>
      ballsAt(both[side].run, time).flatMap((ball) => [...ball.position, ...ball.velocity]),
    ),
  ]);
  return { columns: ["t (s)", ...columns], rows };
}

export default defineFigure({
  declaration,
  model,
  timeline: ({ broken, correct }) => ({
    ...runTimeline(correct.run, 1),
    stops: [...impactTimes(correct.run), ...impactTimes(broken.run)].sort((a, b) => a - b),
  }),
  outcome,
  data,
  panels: {
    broken: {
      kind: "stage",
      title: "The broken resolver",
      height: HEIGHT,
      setup: true,
      draw: stage("broken"),
    },
    brokenmeters: {
      kind: "sheet",
      title: "Meters, broken side",
      timed: true,
      draw: meters("broken"),
    },
    correct: { kind: "stage", title: "The correct resolver", height: HEIGHT, draw: stage("correct") },
    correctmeters: {
      kind: "sheet",
      title: "Meters, correct side",
      timed: true,
      draw: meters("correct"),
    },
    gap: {
      kind: "chart",
      title: "Gap between the surfaces (m)",
      when: ({ bug }) => bug !== "late",
      spec: gapChart,
    },
    angles: {
      kind: "chart",
      title: "Angle at which ball 2 leaves (°)",
      timed: false,
      when: ({ bug }) => bug === "late",
      spec: angleChart,
    },
    results: { kind: "sheet", title: "Final velocities", draw: results },
  },
  layout: {
    above: [
      [
        ["broken", "brokenmeters"],
        ["correct", "correctmeters"],
      ],
    ],
    below: [[["gap", "angles"], "results"]],
  },
});
