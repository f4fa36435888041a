import { greatest, range, sum } from "d3-array";
import { add, addScaled, dot as dotProduct, length, subtract, unit, type Vector } from "#physics";
import { arrow, dot, label, line, polygon, text, type Drawing, type Point } from "#kit";
import type { Probe } from "./probe.ts";

type Projection = (world: Vector) => Point;

/** The clamp, one axis at a time, from the centre to the closest point; then the normal that leads back. */
export function clampMarks(
  at: Projection,
  { centre, closest, normal, part }: Probe,
  hidden: boolean,
): Drawing {
  const stairs = range(centre.length + 1).map((done) => [...closest.slice(0, done), ...centre.slice(done)]);
  const [from, to] = [at(closest), at(add(closest, normal))];
  const along = subtract(to, from);
  const [x, y] = unit(along);
  // On the side away from the dotted steps.
  const lean = sum(stairs, (step) => dotProduct(subtract(at(step), from), [-y, x]));
  const beside = addScaled(addScaled(from, along, 0.45), [-y, x], lean > 0.5 ? -12 : 12);
  const tone = hidden ? "muted" : "ink";
  return [
    !hidden && line(stairs.map(at), { tone: "muted", dash: "dotted" }),
    arrow(from, to, { tone, width: hidden ? 1.2 : 2 }),
    dot(from, tone, 4.5),
    // Fixed in place where a label would be pushed off the ball, and so away from what it names.
    part === "inside"
      ? text("[*q]", addScaled(from, length(along) > 16 ? [x, y] : [0, -1], -20))
      : label("[*q]", from, { toward: length(along) > 0 ? subtract(from, to) : [0, 1], tone }),
    length(along) > 16 && text(part === "inside" ? "[*n]" : "[*d]", beside, { tone }),
  ];
}

/** The outline of everywhere within `radius` pixels of the shape with these corners. */
export function grownBox(corners: readonly Point[], radius: number): Drawing {
  const outline = range(0.5, 90).map((step) => {
    const outward = [Math.cos((step * Math.PI) / 45), Math.sin((step * Math.PI) / 45)];
    return addScaled(
      greatest(corners, (corner) => dotProduct(corner, outward))!,
      outward,
      radius,
    );
  });
  return polygon(outline, { tone: "two", width: 1.2, fill: 0.07, avoid: false });
}
