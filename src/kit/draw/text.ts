import type { Label, Point, Rect, Shape } from "./mark.ts";
import { h } from "./node.ts";
import { remembering, spans, type Span } from "./rich.ts";
import { pixel } from "./shapes.ts";
import { colour, type Tone } from "./tone.ts";

export const LINE_HEIGHT = 18;
const SUBSCRIPT_DROP = 4;

export const UP = [0, -1];
export const DOWN = [0, 1];
export const LEFT = [-1, 0];
export const RIGHT = [1, 0];

const glyphWidth = remembering((glyph) => {
  if (/[ \u00a0.,:;'’|!ijl·()]/.test(glyph)) return 3.9;
  if (/[frt/⁰-⁹¹²³⁻]/.test(glyph)) return 5.2;
  if (/[mwMW∞√%→]/.test(glyph)) return 11.6;
  return /[A-Z]/.test(glyph) ? 8.6 : 7.3;
});

const SCALES = { text: 1, symbol: 1.35, vector: 1.25, subscript: 1.05 };

/** A close estimate, in pixels, so that layout needs no browser. */
export const textWidth = remembering((rich) => {
  let width = 0;
  for (const { text, role } of spans(rich))
    for (const glyph of text) width += glyphWidth(glyph) * SCALES[role];
  return width;
});

function tspans(parts: Span[], tinted: boolean) {
  return parts.map(({ text, role, tone }, index) => {
    const dy =
      role === "subscript"
        ? SUBSCRIPT_DROP
        : parts[index - 1]?.role === "subscript"
          ? -SUBSCRIPT_DROP
          : undefined;
    const fill = tinted && tone ? colour(tone) : undefined;
    const dx = dy !== undefined && dy < 0 ? 1.5 : undefined;
    return h("tspan", { class: role === "text" ? undefined : role, dx, dy, fill }, text);
  });
}

const contents = (tinted: boolean) =>
  remembering((rich) => {
    const parts = spans(rich);
    return parts.every((part) => part.role === "text" && !part.tone)
      ? { text: rich }
      : { children: tspans(parts, tinted) };
  });
const [tintedContent, plainContent] = [contents(true), contents(false)];

export interface TextStyle {
  tone?: Tone;
  anchor?: "start" | "middle" | "end";
  /** `tick` is small; `strong` is bold; `bare` is bold with no halo, to sit on a filled shape. */
  look?: "tick" | "strong" | "bare";
}

/** Rich text fixed in place, centred on `at` vertically. Prefer `label` near anything that moves. */
export function text(
  rich: string,
  at: Point,
  { tone = "ink", anchor = "middle", look }: TextStyle = {},
): Shape {
  const width = textWidth(rich);
  const box: Rect = {
    x: at[0] - width * { start: 0, middle: 0.5, end: 1 }[anchor],
    y: at[1] - LINE_HEIGHT / 2,
    width,
    height: LINE_HEIGHT,
  };
  const attributes = {
    x: pixel(at[0]),
    y: pixel(at[1] + 4.5),
    fill: colour(tone),
    "text-anchor": anchor,
    class: look,
  };
  return { tag: "text", attributes, box, ...(look === "bare" ? plainContent : tintedContent)(rich) };
}

/** Rich text near a point. The stage moves it clear of other labels, of shapes and of the edges. */
export function label(rich: string, at: Point, options: Partial<Omit<Label, "label" | "at">> = {}): Label {
  return { label: rich, at, toward: UP, gap: 8, tone: "ink", optional: false, ...options };
}
