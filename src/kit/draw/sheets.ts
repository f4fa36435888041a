import { format } from "../format.ts";
import { h, type Nested, type Node } from "./node.ts";
import { rich } from "./rich.ts";
import type { Tone } from "./tone.ts";

/** A named result. Scripts read its full precision from `data-value`. */
export function readout(name: string, value: number, digits?: number): Node {
  // An <output> is a live region by default, and the outcome sentence already speaks for the figure.
  return h("output", { name, "data-value": String(value), "aria-live": "off" }, format(value, digits));
}

export type Cell = Nested<Node | string> | number;

const content = (cell: Cell) =>
  typeof cell === "number" ? format(cell) : typeof cell === "string" ? rich(cell) : cell;

/** A table whose first row and first column are headings. Strings are rich text. */
export function table(head: readonly Cell[], rows: readonly (readonly Cell[])[]): Node {
  const heading = (cell: Cell, scope: string) => (cell ? h("th", { scope }, content(cell)) : h("td"));
  const body = rows.map(([name, ...cells]) =>
    h(
      "tr",
      {},
      heading(name, "row"),
      cells.map((cell) => h("td", {}, content(cell))),
    ),
  );
  const top =
    head.length > 0 &&
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        head.map((cell) => heading(cell, "col")),
      ),
    );
  return h("table", { class: "figures" }, top, h("tbody", {}, body));
}

/** A row's name, with its unit in a quieter voice. */
export const named = (name: string, unit: string) => [rich(name), h("span", { class: "unit" }, ` (${unit})`)];

/** A tick or a cross with a word, for whether a law holds. */
export function status(holds: boolean, words = holds ? "kept" : "broken"): Node {
  return h("span", { class: holds ? "status good" : "status bad" }, words);
}

export interface Meter {
  label: string;
  tone: Tone;
  /** The share of the bar that is filled, from 0 to 1. */
  share: number;
  /** Where the filling starts, for an amount with a sign. */
  zero?: number;
  /** Where the bar should reach, marked by a notch. */
  target?: number;
  reading: Nested<Node | string>;
}

/** Meters side by side, wrapping where each would get less than `least` pixels. */
export const meters = (list: Nested<Node>, least?: number) =>
  h("div", { class: "meters", style: least && `--least:${least}px` }, list);

/** Meters with one-word names, small enough to keep to one row on a phone. Each reading stays by its own name. */
export const meterStrip = (list: Nested<Node>) =>
  h(
    "div",
    {
      style:
        "display:grid;grid-auto-flow:column;grid-auto-columns:1fr;gap:10px;font-size:13px;--columns:auto 1fr",
    },
    list,
  );

/** A labelled bar. */
export function meter({ label, tone, share, zero = 0, target, reading }: Meter): Node {
  const percent = (value: number) => `${(100 * Math.min(Math.max(value || 0, 0), 1)).toFixed(1)}%`;
  const notch = target === undefined ? "" : `;--target:${percent(target)}`;
  const [from, to] = [Math.min(zero, share), Math.max(zero, share)].map(percent);
  const style = `--tone:var(--${tone});--from:${from};--to:${to}${notch}`;
  const bar = h("span", { class: notch ? "bar notched" : "bar", style });
  return h("div", { class: "meter" }, rich(label), h("span", { class: "reading" }, reading), bar);
}
