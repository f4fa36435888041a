import type { ChartSpec } from "./chart/spec.ts";
import type { Marks, Size } from "./draw/mark.ts";
import type { Nested, Node } from "./draw/node.ts";
import type { Tone } from "./draw/tone.ts";
import type { Declaration, ParamSet, Values, ValuesOf } from "./params/declaration.ts";

/** Everything a view may know about one moment. */
export interface Frame<P = Values, M = unknown> {
  params: P;
  model: M;
  /** The model as it was before the current drag began. Fit scales to it, so that they hold still. */
  steady: M;
  time: number;
  /** In predict mode. */
  predicting: boolean;
  /** In predict mode, and the answer is still to be kept back. */
  asking: boolean;
  /** A switch as a number that glides between 0 and 1. */
  glide(name: keyof P & string): number;
  /** Whether the teacher has locked this parameter. */
  isLocked(name: keyof P & string): boolean;
  set(changes: Partial<P>, options?: { play?: boolean }): void;
  /** Pauses at this time. */
  seek(time: number): void;
  /** Shows a message under the figure, or with no text takes it away. */
  report(name: string, text?: string): void;
  /** Stands for this one figure on its page: a key for whatever it remembers outside its link. */
  instance: object;
  /** The address of the site's root, ending in a slash. */
  site: string;
}

export type StageFrame<P = Values, M = unknown> = Frame<P, M> & Size;

interface PanelBase<P> {
  /** Rich text that names it in the builder and for screen readers. */
  title: string;
  /** Prints the title above it. Charts always do. */
  captioned?: boolean;
  /** Stays in view while a prediction is asked for, so must not give the answer away when `asking`. */
  setup?: boolean;
  /** Whether it changes as time passes. Stages and charts do and sheets do not, unless this says otherwise. */
  timed?: boolean;
  /** Leaves it out for some parameter values. */
  when?(params: P): boolean;
}

/** One height in pixels, or one for phones and one for wider screens. */
export type Height = number | readonly [narrow: number, wide: number];

export interface Stage<P = Values, M = unknown> extends PanelBase<P> {
  kind: "stage";
  height: Height;
  draw(frame: StageFrame<P, M>): Marks<P>;
  /** Paints beneath the marks, for more shapes than SVG can move in a frame. Browsers only. */
  canvas?(context: CanvasRenderingContext2D, frame: StageFrame<P, M>, colour: (tone: Tone) => string): void;
}

/** Drawn by Plot when the model changes. If timed, its x axis is time and carries a cursor. */
export interface Chart<P = Values, M = unknown> extends PanelBase<P> {
  kind: "chart";
  height?: Height;
  spec(model: M, params: P): ChartSpec;
}

/** HTML: tables, formulas, meters, buttons. */
export interface Sheet<P = Values, M = unknown> extends PanelBase<P> {
  kind: "sheet";
  draw(frame: Frame<P, M>): Nested<Node>;
}

export type Panel<P = Values, M = unknown> = Stage<P, M> | Chart<P, M> | Sheet<P, M>;

export interface Timeline {
  /** In the figure's own seconds. Infinity makes an endless run, with no scrubber. */
  duration: number;
  /** The most telling moment: for print, for no JavaScript and for reduced motion. */
  still: number;
  /** The figure's seconds per real second at normal speed. */
  rate: number;
  /** Moments that stepping lands on exactly, such as impacts, in order. */
  stops?: ArrayLike<number>;
}

/** A run that is computed as it plays, elsewhere. It publishes a new model for each moment. */
export interface Feed {
  /** Asks for a moment, and returns the one it is working towards, which is earlier if it cannot keep up. */
  seek(time: number): number;
  stop(): void;
}

export interface DataTable {
  /** Each with its unit, as in "v1 (m/s)". */
  columns: readonly string[];
  rows: readonly (readonly number[])[];
}

/** Rows of cells, side by side on wide screens. A cell is a panel's name, or several to stack. */
export type Rows = readonly (readonly (string | readonly string[])[])[];

export interface Figure<P = Values, M = unknown> {
  declaration: Declaration;
  /** Pure. It may throw, with a sentence for the reader, when values cannot be used together. */
  model(params: P): M;
  timeline(model: M): Timeline;
  /** What happens, in a sentence or two of rich text. */
  outcome(model: M, params: P): string;
  /** The run, for export as CSV. */
  data(model: M): DataTable;
  /** Results that a derivation in the prose can quote, besides the parameters. */
  numbers?(model: M): Record<string, number>;
  /** For a figure with guess parameters: what to ask, and how the guess did. */
  prediction?: { prompt: string; verdict(model: M, params: P): string };
  feed?(params: P, publish: (model: M) => void, fail: (message: string) => void): Feed;
  /** Called as playback passes from one moment to a later one: for sound. */
  onPlay?(model: M, params: P, from: number, to: number): void;
  /** Called at once on every change of values, whoever made it. */
  onChange?(instance: object, params: P): void;
  /** Called for a key pressed anywhere in the figure. */
  onKey?(instance: object, event: KeyboardEvent): void;
  panels: Readonly<Record<string, Panel<P, M>>>;
  /** What goes above the controls, and what goes below them. */
  layout: { above: Rows; below?: Rows };
}

export function defineFigure<Set extends ParamSet, M>(
  figure: Omit<Figure<ValuesOf<Set>, M>, "declaration"> & { declaration: Declaration<Set> },
): Figure {
  return figure as unknown as Figure;
}

export const applies = (panel: Panel, params: Values) => panel.when?.(params) ?? true;

export const isTimed = (panel: Panel) => panel.timed ?? panel.kind !== "sheet";

export function heightsOf(panel: Stage | Chart): readonly [number, number] {
  const { height = 150 } = panel;
  return typeof height === "number" ? [height, height] : height;
}
