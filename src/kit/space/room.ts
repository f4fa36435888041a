import { extent, max, ticks } from "d3-array";
import { addScaled, type Vector } from "#physics";
import type { Drawing, Rect } from "../draw/mark.ts";
import { ellipse, lines } from "../draw/shapes.ts";
import type { Tone } from "../draw/tone.ts";
import { cameraOn, radians, type Angles, type Camera } from "./camera.ts";

export interface Sphere {
  position: Vector;
  radius: number;
}

/** A round floor and the spheres above it. */
export interface Room {
  /** The middle of the floor. */
  centre: Vector;
  radius: number;
  contents: readonly Sphere[];
}

const offCentre = ({ position: [x, y] }: Sphere, centre: Vector) => Math.hypot(x - centre[0], y - centre[1]);

/** The room that holds these spheres, with its floor `clearance` below the lowest. */
export function roomFor(spheres: readonly Sphere[], clearance: number): Room {
  const [x, y, z] = [0, 1, 2].map((axis) => {
    const ends = spheres.flatMap(({ position, radius }) => [
      position[axis] - radius,
      position[axis] + radius,
    ]);
    return extent(ends) as [number, number];
  });
  const centre = [(x[0] + x[1]) / 2, (y[0] + y[1]) / 2, z[0] - clearance];
  const radius = max(spheres, (sphere) => offCentre(sphere, centre) + sphere.radius)!;
  return { centre, radius, contents: spheres };
}

/** The point of the floor that is straight under this one. */
export const under = (room: Room, [x, y]: Vector) => [x, y, room.centre[2]];

/**
 * The closest camera that keeps the spheres and their shadows in the region, at this tilt and any turn, so that nothing
 * swells as the reader turns it. Bare floor may run off the region.
 */
export function fitCamera(region: Rect, room: Room, angles: Angles): Camera {
  const [level, steep] = [Math.cos(radians(angles.tilt)), Math.sin(radians(angles.tilt))];
  // Each has a half width and a half height on the screen.
  const shapes = room.contents.flatMap(({ position, radius }) => [
    { position, half: [radius, radius] },
    ...(radius > 0 ? [{ position: under(room, position), half: [radius, radius * steep] }] : []),
  ]);
  let [width, height] = [0, 0];
  for (const a of shapes)
    for (const b of shapes) {
      const apart = Math.sqrt((a.position[0] - b.position[0]) ** 2 + (a.position[1] - b.position[1]) ** 2);
      const above = a.position[2] - b.position[2];
      width = Math.max(width, apart + a.half[0] + b.half[0]);
      height = Math.max(height, above * level + apart * steep + a.half[1] + b.half[1]);
    }
  const scale = Math.min(region.width / width, region.height / height);

  const { along } = cameraOn(room.centre, [0, 0], 1, angles);
  const corners = shapes.flatMap(({ position, half }) =>
    [-1, 1].map((side) => addScaled(along(position), half, side)),
  );
  const origin = [region.x + region.width / 2, region.y + region.height / 2].map((middle, axis) => {
    const [low, high] = extent(corners, (corner) => corner[axis]) as [number, number];
    return middle - (scale * (low + high)) / 2;
  });
  return cameraOn([0, 0, 0], origin, scale, angles);
}

export function floor(camera: Camera, { centre, radius }: Room): Drawing {
  const [x, y, z] = centre;
  const chords = ticks(-radius, radius, 10).flatMap((offset) => {
    const half = Math.sqrt(Math.max(0, radius ** 2 - offset ** 2));
    return [
      [-half, half].map((run) => camera.at([x + offset, y + run, z])),
      [-half, half].map((run) => camera.at([x + run, y + offset, z])),
    ];
  });
  // With no rim, the grid can run off the stage without looking cut.
  return lines(chords, { tone: "faint", width: 1, opacity: 0.4 });
}

/** A shadow cast straight down, in the colour of its owner. */
export function shadow(camera: Camera, room: Room, { position, radius }: Sphere, tone: Tone): Drawing {
  const across = radius * camera.scale;
  return ellipse(camera.at(under(room, position)), across, across * camera.toward[2], {
    tone,
    fill: 0.2,
    width: 0,
    avoid: false,
  });
}
