import { defineFigure, formatVector, NEVER_MEET, runTable, runTimeline } from "#kit";
import { answers } from "./answers.ts";
import { declaration } from "./declaration.ts";
import { ledger, totals } from "./ledger.ts";
import { model, type Model } from "./model.ts";
import { space } from "./view.ts";

function outcome({ contact, after, candidates }: Model): string {
  if (candidates.radius === 0) return NEVER_MEET;
  if (!contact) return "The aim is too wide, so the balls pass each other by and nothing changes.";
  const [one, two] = after.map(({ velocity }) => `${formatVector(velocity)}\u00a0m/s`);
  return `Ball 1 leaves at ${one} and ball 2 at ${two}. Neither velocity has changed along the contact plane.`;
}

export default defineFigure({
  declaration,
  model,
  // By the end both balls are clear of where they touched.
  timeline: ({ run }) => runTimeline(run, 0.98),
  outcome,
  data: ({ run }) => runTable(run),
  panels: {
    space: { kind: "stage", title: "The spheres", height: [240, 400], setup: true, draw: space },
    answers: {
      kind: "stage",
      title: "Every velocity that ball 1 might leave with",
      height: [190, 400],
      timed: false,
      when: ({ candidates }) => candidates,
      draw: answers,
    },
    table: { kind: "sheet", title: "The final velocities", draw: ledger },
    totals: { kind: "sheet", title: "What is kept", draw: totals },
  },
  layout: { above: [["space", "answers"]], below: [["table", "totals"]] },
});
