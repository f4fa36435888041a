import { addScaled, length, subtract, unit } from "#physics";
import type { Obstacle, Point, Rect, Shape } from "./mark.ts";
import type { Attributes } from "./node.ts";
import { colour, type Tone } from "./tone.ts";

export interface Style {
  tone?: Tone;
  /** Of the outline, in pixels. 0 leaves it out. */
  width?: number;
  /** `true` is the dash of the pass-through root. Guides are dotted. */
  dash?: boolean | "dotted";
  /** How opaque the inside is, from 0 to 1. */
  fill?: number;
  fillTone?: Tone;
  opacity?: number;
  /** Whether labels keep off it. They do, unless it is a guide in a pale tone. */
  avoid?: boolean;
}

/** Rounded, to keep the markup short, and bounded, since browsers choke on huge coordinates. */
export const pixel = (value: number) => Math.round(Math.min(Math.max(value, -1e5), 1e5) * 10) / 10;

const pair = (point: Point) => `${pixel(point[0])},${pixel(point[1])}`;

/** Labels take no notice of a line with more points than this. */
const MOST_POINTS = 200;
/** Enough places round a circle to keep labels off its outline. */
const COMPASS = Array.from({ length: 25 }, (_, step) =>
  [Math.cos, Math.sin].map((part) => part((step * Math.PI) / 12)),
);

/** Adds a style to a shape's geometry. */
function shape(tag: string, attributes: Attributes, style: Style, obstacles?: Obstacle[]): Shape {
  const { tone = "ink", width = 1.5, dash, fill, fillTone = tone, opacity } = style;
  if (width > 0) {
    attributes.stroke = colour(tone);
    attributes["stroke-width"] = width;
  }
  if (dash) attributes["stroke-dasharray"] = dash === "dotted" ? "1 4" : "5 5";
  attributes.fill = fill ? colour(fillTone) : "none";
  if (fill && fill < 1) attributes["fill-opacity"] = fill;
  if (opacity !== undefined) attributes.opacity = opacity;
  const avoid = style.avoid ?? (width > 0 && tone !== "grid" && tone !== "faint");
  return { tag, attributes, obstacles: avoid ? obstacles : undefined };
}

const thin = (points: readonly Point[]): Obstacle => ({
  points: points.length > MOST_POINTS ? [] : points,
  radius: 1,
});

const listed = (points: readonly Point[]) => points.map(pair).join(" ");

/** Any SVG path, for arcs and curves. Labels do not know where it is. */
export const path = (d: string, style: Style = {}) => shape("path", { d }, style);

/** A line through two points or more. Unlike a path, it can move without its style being worked out again. */
export function line(points: readonly Point[], style: Style = {}): Shape {
  return shape("polyline", { points: listed(points) }, style, [thin(points)]);
}

/** Many separate lines as one element: a grid, say. */
export function lines(all: readonly (readonly Point[])[], style: Style = {}): Shape {
  return shape("path", { d: all.map((points) => `M${listed(points)}`).join("") }, style, all.map(thin));
}

export function polygon(points: readonly Point[], style: Style = {}): Shape {
  return shape("polygon", { points: listed(points) }, style, [thin(points.concat(points.slice(0, 1)))]);
}

export function rect({ x, y, width, height }: Rect, style: Style = {}): Shape {
  const [right, bottom] = [x + width, y + height];
  return polygon(
    [
      [x, y],
      [right, y],
      [right, bottom],
      [x, bottom],
    ],
    style,
  );
}

export function ellipse(centre: Point, rx: number, ry: number, style: Style = {}): Shape {
  const solid = (style.fill ?? 0) > 0.5 || Math.max(rx, ry) < 12;
  const geometry = { cx: pixel(centre[0]), cy: pixel(centre[1]), rx: pixel(rx), ry: pixel(ry) };
  const obstacle = solid
    ? { points: [centre], radius: Math.max(rx, ry) }
    : thin(COMPASS.map((way) => [centre[0] + rx * way[0], centre[1] + ry * way[1]]));
  return shape("ellipse", geometry, { ...style, avoid: style.avoid ?? (solid || undefined) }, [obstacle]);
}

export const circle = (centre: Point, radius: number, style?: Style) =>
  ellipse(centre, radius, radius, style);

/** A point of interest. Its pale rim lifts it off the lines that cross there. */
export function dot(centre: Point, tone: Tone = "ink", radius = 5): Shape {
  return circle(centre, radius, { tone: "paper", fill: 1, fillTone: tone });
}

/** An arrow too short to have a direction draws nothing. A pale edge keeps it legible over its own colour. */
export function arrow(from: Point, to: Point, style: Style & { edged?: boolean } = {}): Shape[] {
  const { tone, opacity, width = 2.5 } = style;
  const reach = length(subtract(to, from));
  if (!(reach >= 1)) return [];
  const along = unit(subtract(to, from));
  const across = [-along[1], along[0]];
  const head = Math.min(4 + 2.6 * width, reach);
  const neck = addScaled(to, along, -head);
  const barbs = [addScaled(neck, across, head * 0.45), addScaled(neck, across, -head * 0.45)];
  const edge = { tone: "paper", opacity, avoid: false } as const;
  return [
    ...(style.edged
      ? [
          line([from, neck], { ...edge, width: width + 2.4 }),
          polygon([to, ...barbs], { ...edge, width: 2.4 }),
        ]
      : []),
    line([from, neck], { ...style, width }),
    polygon([to, ...barbs], { tone, opacity, fill: 1, width: 0, avoid: style.avoid ?? true }),
  ];
}
