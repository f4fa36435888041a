import { extent } from "d3-array";
import type { Vector } from "#physics";
import type { Drawing, Point, Rect, Shape, Size } from "./mark.ts";
import { line, lines } from "./shapes.ts";
import { DOWN, label, LEFT, RIGHT, text, UP } from "./text.ts";
import { axisTicks, type Domain } from "./ticks.ts";

/** A map between world coordinates, with y up, and a region of the stage. */
export interface Plane {
  at(world: Vector): number[];
  invert(point: Point): number[];
  /** Pixels per unit, along x and along y. */
  scale: number;
  scaleY: number;
  region: Rect;
  x: Domain;
  y: Domain;
}

export function inset(
  area: Size & Partial<Rect>,
  top: number,
  right = top,
  bottom = top,
  left = right,
): Rect {
  const { x = 0, y = 0, width, height } = area;
  return { x: x + left, y: y + top, width: width - left - right, height: height - top - bottom };
}

/** The plane that puts `centre` in the middle of the region. */
export function centredPlane(region: Rect, centre: Vector, scale: number, scaleY = scale): Plane {
  const [midX, midY] = [region.x + region.width / 2, region.y + region.height / 2];
  const [halfX, halfY] = [region.width / 2 / scale, region.height / 2 / scaleY];
  return {
    at: (world) => [midX + (world[0] - centre[0]) * scale, midY - ((world[1] ?? 0) - centre[1]) * scaleY],
    invert: ([x, y]) => [centre[0] + (x - midX) / scale, centre[1] - (y - midY) / scaleY],
    scale,
    scaleY,
    region,
    x: [centre[0] - halfX, centre[0] + halfX],
    y: [centre[1] - halfY, centre[1] + halfY],
  };
}

/** The plane whose axes span these domains exactly: a graph, where the axes have different units. */
export function stretchedPlane(region: Rect, x: Domain, y: Domain): Plane {
  const centre = [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2];
  return centredPlane(region, centre, region.width / (x[1] - x[0] || 1), region.height / (y[1] - y[0] || 1));
}

/** The closest view, with one scale for both axes, that keeps all the points `padding` pixels inside. */
export function fittedPlane(region: Rect, points: readonly Vector[], padding = 0): Plane {
  const [x, y] = [0, 1].map((axis) => extent(points, (point) => point[axis] ?? 0) as [number, number]);
  const room = inset(region, padding);
  const scale = Math.min(room.width / (x[1] - x[0]), room.height / (y[1] - y[0]));
  return centredPlane(region, [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2], Number.isFinite(scale) ? scale : 1);
}

function ticksOf({ x, y, region }: Plane, spacing: number) {
  return [
    axisTicks(x, Math.max(2, region.width / spacing)),
    axisTicks(y, Math.max(2, region.height / spacing)),
  ];
}

export function grid(plane: Plane, spacing = 64): Shape {
  const [xs, ys] = ticksOf(plane, spacing);
  const verticals = xs.values.map((x) => plane.y.map((y) => plane.at([x, y])));
  const horizontals = ys.values.map((y) => plane.x.map((x) => plane.at([x, y])));
  return lines([...verticals, ...horizontals], { tone: "grid", width: 1 });
}

/**
 * A grid, the two zero lines, numbers along the left and bottom edges, and a title for each axis.
 * Leave 40 pixels to the left of the region and 22 below it. An axis with no title has no numbers.
 */
export function axes(plane: Plane, titles: { x?: string; y?: string }): Drawing {
  const { region, x, y } = plane;
  const [xs, ys] = ticksOf(plane, 64);
  const [right, bottom] = [region.x + region.width, region.y + region.height];
  const zero = { tone: "faint", width: 1 } as const;
  const tick = { tone: "muted", look: "tick" } as const;
  const title = (name: string, factor: string, at: Point, toward: Point) =>
    label(`${name} ${factor}`.trim(), at, { toward, gap: 4, tone: "muted" });
  const across = xs.values.map((value) => text(xs.text(value), [plane.at([value, 0])[0], bottom + 12], tick));
  const up = ys.values.map((value) =>
    text(ys.text(value), [region.x - 5, plane.at([0, value])[1]], { ...tick, anchor: "end" }),
  );
  return [
    grid(plane),
    x[0] <= 0 &&
      x[1] >= 0 &&
      line(
        y.map((value) => plane.at([0, value])),
        zero,
      ),
    // Only the level line can strike words out.
    y[0] <= 0 &&
      y[1] >= 0 &&
      line(
        x.map((value) => plane.at([value, 0])),
        { ...zero, avoid: true },
      ),
    titles.x !== undefined && [
      across.filter(({ box }) => box!.x + box!.width < right + 4),
      title(titles.x, xs.factor, [right, bottom], [LEFT[0], UP[1]]),
    ],
    titles.y !== undefined && [
      up.filter(({ box }) => box!.y > 0 && box!.y + box!.height < bottom + 4),
      title(titles.y, ys.factor, [region.x, region.y], [RIGHT[0], DOWN[1]]),
    ],
  ];
}
