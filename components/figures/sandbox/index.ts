import { defineFigure, h, runTable } from "#kit";
import { bodyTable } from "./body-table.ts";
import { declaration } from "./declaration.ts";
import { latePanels } from "./load-late-panels.ts";
import { model, timeline, type SandboxFrame, type SandboxStage } from "./model.ts";
import { isTrack } from "./scene-text.ts";
import { onChange, onKey } from "./session.ts";
import { files, settings, tools } from "./tools.ts";
import { charts, outcome, totals } from "./totals.ts";
import { stage } from "./view.ts";

const sheet = { kind: "sheet", timed: true } as const;
const setup = true;

export default defineFigure({
  declaration,
  model,
  timeline,
  outcome,
  onChange,
  onKey,
  data: ({ run, count }) =>
    runTable({
      ...run,
      moments: run.moments.map((moment) => ({ ...moment, balls: moment.balls.slice(0, count) })),
    }),
  panels: {
    table: {
      kind: "stage",
      title: "The table",
      height: [229, 440],
      setup,
      when: ({ scene }) => !isTrack(scene),
      draw: stage,
    },
    track: {
      kind: "stage",
      title: "The track",
      height: [140, 190],
      setup,
      when: ({ scene }) => isTrack(scene),
      draw: stage,
    },
    tools: { ...sheet, title: "Add, remove, undo and jump", setup, draw: tools },
    file: { ...sheet, title: "Scene file", setup, draw: files },
    settings: { ...sheet, title: "Dimensions, walls and sizes", setup, draw: settings },
    bodies: { ...sheet, title: "Masses, positions and velocities", setup, draw: bodyTable },
    totals: { ...sheet, title: "Totals", captioned: true, draw: totals },
    chain: {
      kind: "stage",
      title: "Momenta, tip to tail",
      captioned: true,
      height: [180, 204],
      draw: (frame: SandboxStage) => latePanels(frame)?.chain(frame),
    },
    list: {
      ...sheet,
      title: "Collisions",
      captioned: true,
      // Its height holds while it loads, and on a last page that is not full.
      draw: (frame: SandboxFrame) =>
        h(
          "div",
          { class: "sheet", style: "min-height:226px;align-content:start" },
          latePanels(frame)?.collisionList(frame),
        ),
    },
    ...charts,
  },
  layout: {
    above: [["table"], ["track"], ["tools"]],
    below: [
      ["file"],
      ["settings"],
      ["bodies"],
      ["totals", "chain"],
      ["px", "py"],
      ["angular", "energy"],
      ["list"],
    ],
  },
});
