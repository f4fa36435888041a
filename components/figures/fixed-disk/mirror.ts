import { range } from "d3-array";
import { add, addScaled, cross, dot, length, scale, subtract, type Vector } from "#physics";
import { label, line, lines, polygon, quantity, type Drawing, type Plane } from "#kit";
import { DISK_RADIUS, type Model } from "./model.ts";

/** Metres: half the mirror's length, the radius of the wedges, and how far the normal reaches from the disk's centre. */
const [MIRROR, WEDGE, NORMAL] = [1.4, 1.15, 2.75];
/** Pixels per metre from which there is room for words beside the components. */
const ROOMY = 80;

const sideways = ([x, y]: Vector) => [-y, x];
export const degrees = (radians: number) => (radians * 180) / Math.PI;
export const mirrorEnds = (n: Vector) =>
  [-MIRROR, MIRROR].map((run) => addScaled(scale(n, DISK_RADIUS), sideways(n), run));
export const normalEnds = (n: Vector) => [DISK_RADIUS, NORMAL].map((reach) => scale(n, reach));

/** The tangent where they touch. It is hatched once the disk is fixed, and a mirror if the bounce is elastic too. */
export function mirror(plane: Plane, { n, fixed }: Model, e: number): Drawing {
  const [from, to] = mirrorEnds(n);
  const hatching = range(0.02, 1, 0.04).map((share) => {
    const foot = addScaled(from, subtract(to, from), share);
    return [foot, addScaled(foot, add(n, sideways(n)), -0.08)].map(plane.at);
  });
  const end = plane.at(addScaled(from, subtract(to, from), 0.08));
  return [
    fixed && lines(hatching, { tone: "faint", width: 1 }),
    line([from, to].map(plane.at), { tone: "muted", dash: !fixed && "dotted" }),
    label(fixed && e === 1 ? "mirror" : "tangent", end, {
      toward: [-n[0], n[1]],
      gap: 0.08 * plane.scale + 4,
      tone: "muted",
      optional: true,
    }),
  ];
}

/** The angle between the normal and one leg of the ball's path. */
export function wedge(plane: Plane, { d, n, axis }: Model, leg: Vector, way: "in" | "out"): Drawing {
  const angle = Math.atan2(cross(n, leg)[2], dot(n, leg));
  if (length(leg) === 0 || Math.abs(angle) < 1e-6) return [];
  const spoke = (share: number) =>
    addScaled(scale(n, Math.cos(share * angle)), sideways(n), Math.sin(share * angle));
  const rim = (share: number) => plane.at(addScaled(d, spoke(share), WEDGE));
  const arc = range(17).map((step) => rim(step / 16));
  const tone = way === "in" ? "muted" : "one";
  const size = quantity(Math.abs(degrees(angle)), "°", 3);
  return [
    polygon([plane.at(d), ...arc], { tone, fill: 0.14, width: 0 }),
    line(arc, { tone }),
    label(axis < 0 || plane.scale > ROOMY ? `${size} ${way}` : size, rim(0.5), {
      toward: subtract(rim(0.5), plane.at(d)),
      gap: 5,
      tone,
    }),
  ];
}
