import { parseHTML } from "linkedom";
import drawChart from "../chart/plot.ts";
import { h, type Nested, type Node } from "../draw/node.ts";
import { paint } from "../draw/paint.ts";
import { pixel } from "../draw/shapes.ts";
import { composeStage } from "../draw/stage.ts";
import { heightsOf, type Chart, type Stage } from "../figure.ts";
import { arrangement } from "./layout.ts";
import { shell } from "./shell.ts";
import { frameOf, type State } from "./state.ts";
import { transport } from "./transport.ts";

/** The inner widths of a figure on a typical phone and at its widest. */
const PHONE = 326;
const DESK = 862;
const GAP = 20;

/** Plot writes positions to sixteen digits, which weigh more than the rest of a chart. */
function rounded(chart: Element): Element {
  for (const part of chart.querySelectorAll("*"))
    for (const { name, value } of [...part.attributes])
      part.setAttribute(
        name,
        value.replace(/\d+\.\d{3,}(?![\de])/g, (number) => String(pixel(Number(number)))),
      );
  return chart;
}

/** A `div` that holds these nodes, in a document of its own. */
function painted(nodes: Nested<Node>): Element {
  const host = parseHTML("<div></div>").document.createElement("div");
  paint(host, nodes);
  return host;
}

/** Nodes as HTML, without a browser. */
export function markupOf(nodes: Nested<Node>): string {
  return painted(nodes).innerHTML;
}

/** One stage or chart, drawn without a browser. */
export function picture(panel: Stage | Chart, state: State, width: number, height: number): Element {
  const size = { width, height };
  return panel.kind === "chart"
    ? rounded(drawChart(panel.spec(state.model, state.params), size, painted([]).ownerDocument))
    : painted(composeStage(panel.draw({ ...frameOf(state), ...size }), size).picture).firstElementChild!;
}

/** The figure as HTML, drawn by the same views that run in the browser. CSS picks the pictures that suit the width. */
export function firstFrame(state: State, site: string): string {
  const root = painted(shell(state, site));
  const playback = root.querySelector(".transport");
  if (playback) paint(playback, transport(state));

  const { panels } = state.figure;
  for (const row of Object.values(arrangement(state)).flat())
    for (const name of row.flat()) {
      const [panel, host] = [panels[name], root.querySelector(`[data-panel="${name}"]`)!];
      if (panel.kind === "sheet") {
        paint(host, panel.draw(frameOf(state, site)));
        continue;
      }
      const widths = [PHONE, Math.round((DESK + GAP) / row.length - GAP)];
      paint(host, [h("div", { class: "for-narrow" }), h("div", { class: "for-wide" })]);
      heightsOf(panel).forEach((height, index) =>
        host.children[index].append(picture(panel, state, widths[index], height)),
      );
    }
  return root.innerHTML;
}
