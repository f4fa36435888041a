import { range } from "d3-array";
import { addScaled, cross, length, scale, subtract, unit, type Vector } from "#physics";
import type { Drawing, Point } from "../draw/mark.ts";
import { h, type Node } from "../draw/node.ts";
import { arrow, circle, pixel } from "../draw/shapes.ts";
import { label, text } from "../draw/text.ts";
import type { Tone } from "../draw/tone.ts";
import { lazily } from "../lazily.ts";
import type { Camera } from "./camera.ts";
import type { Layer } from "./depth.ts";
import type { Sphere } from "./room.ts";

const LIGHT = [-0.42, -0.56];
const GLOWS = 10;
/** The radius that the shading is drawn at, before it is scaled to a sphere. */
const SHADED = 100;

function wash(share: number, fill: string, opacity: number): Node {
  const [cx, cy] = scale(LIGHT, SHADED * (1 - share)).map(pixel);
  return h("circle", { cx, cy, r: pixel(SHADED * share), fill, "fill-opacity": opacity });
}

/** Circles that shrink towards the light. A gradient would need an id, which figures on one page would share. */
const shading = lazily(() => [
  wash(1, "#000", 0.16),
  ...range(GLOWS).map((step) => wash(0.93 - (0.82 * step) / (GLOWS - 1), "#fff", 0.045)),
]);

function shaded(centre: Point, radius: number, tone: Tone): Drawing {
  const transform = `translate(${centre.map(pixel)}) scale(${(pixel(radius) / SHADED).toFixed(3)})`;
  // With a key, the shading is not built again when something passes behind the sphere.
  return [circle(centre, radius, { tone, fill: 1, width: 0 }), h("g", { key: tone, transform }, shading())];
}

export function sphere(camera: Camera, { position, radius }: Sphere, tone: Tone, name?: string): Layer {
  const [centre, size] = [camera.at(position), radius * camera.scale];
  return {
    nearness: camera.nearness(position),
    drawing: [
      shaded(centre, size, tone),
      !!name && size >= 8 && { ...text(name, centre, { tone: "paper", look: "bare" }), key: `ball ${name}` },
    ],
  };
}

/** Where a sphere was. */
export function trace(camera: Camera, { position, radius }: Sphere, tone: Tone): Layer {
  const style = { tone, width: 1, fill: 0.12, opacity: 0.7, avoid: false };
  return {
    nearness: camera.nearness(position),
    drawing: circle(camera.at(position), radius * camera.scale, style),
  };
}

/** An arrow that stands on a sphere's surface and points straight out. `reach` is in the world's units. */
export function spike(
  camera: Camera,
  { position, radius }: Sphere,
  reach: Vector,
  tone: Tone,
  name?: string,
): Layer {
  const foot = addScaled(position, unit(reach), radius);
  const [from, to] = [camera.at(foot), camera.at(addScaled(foot, reach, 1))];
  const toward = subtract(to, from);
  return {
    nearness: camera.nearness(addScaled(foot, reach, 0.5)),
    drawing: [
      arrow(from, to, { tone: "paper", width: 4.1, avoid: false }),
      arrow(from, to, { tone }),
      !!name && length(toward) >= 4 && label(name, to, { toward, tone, key: name }),
    ],
  };
}

/** Two unit vectors at right angles to `direction` and to each other: one level and to its left, one upward. */
export function crosswise(direction: Vector): [left: number[], up: number[]] {
  const level = cross([0, 0, 1], unit(direction));
  const left = length(level) > 0 ? unit(level) : [0, 1, 0];
  return [left, cross(unit(direction), left)];
}

/** Points round a circle that faces along `normal`. The last is the first again. */
export function ring(centre: Vector, normal: Vector, radius: number, steps = 48): number[][] {
  const [left, up] = crosswise(normal);
  return range(steps + 1).map((step) => {
    const angle = (2 * Math.PI * step) / steps;
    const across = radius * Math.cos(angle);
    const upward = radius * Math.sin(angle);
    return centre.map((value, axis) => value + across * left[axis] + upward * up[axis]);
  });
}
