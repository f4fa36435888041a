import type { Box } from "#physics";
import { line, lines, polygon, type Drawing } from "#kit";
import type { Camera } from "#kit/space/camera.ts";
import { cornersOf, type Probe } from "./probe.ts";

/** Each face's corners, in order round it. */
export function faceOf(box: Box, axis: number, side: number) {
  const corners = cornersOf(box).filter((_, index) => ((index >> axis) & 1) === side);
  return [0, 1, 3, 2].map((index) => corners[index]);
}

/** How much colour the faces across each axis take, as if lit from above. */
const TINTS = [0.34, 0.22, 0.1];

/** The three faces that look towards the viewer, or the three that look away. */
const outlines = (camera: Camera, box: Box, near: boolean) =>
  TINTS.map((_, axis) => faceOf(box, axis, Number(camera.toward[axis] > 0 === near)).map(camera.at));

export const farFaces = (camera: Camera, box: Box): Drawing =>
  lines(
    outlines(camera, box, false).map((face) => [...face, face[0]]),
    { tone: "two", width: 1, avoid: false },
  );

/** Frosted, so that a ball behind the box does not look as if it were in it. One that is in it shows clearly. */
export function nearFaces(camera: Camera, { box, part }: Probe): Drawing {
  const faces = outlines(camera, box, true);
  return [
    lines(faces, { tone: "paper", fill: part === "inside" ? 0.45 : 0.82, width: 0 }),
    faces.map((face, axis) => polygon(face, { tone: "two", fill: TINTS[axis] })),
  ];
}

/** Whether the box hides its closest point: every face that the point lies on looks away. */
export const isHidden = ({ toward }: Camera, { normal, part }: Probe) =>
  part !== "inside" && normal.every((outward, axis) => outward * toward[axis] <= 0);

/** The face or edge that the closest point lies on. A corner is the closest point itself. */
export function nearestPart(camera: Camera, found: Probe): Drawing {
  const { box, normal, part } = found;
  const corners = cornersOf(box).filter((_, index) =>
    normal.every((outward, axis) => outward === 0 || ((index >> axis) & 1) === Number(outward > 0)),
  );
  const [a, b, c, d] = corners.map(camera.at);
  if (part === "corner") return [];
  if (isHidden(camera, found))
    return line(part === "edge" ? [a, b] : [a, b, d, c, a], { tone: "one", width: 2, dash: "dotted" });
  return part === "edge"
    ? line([a, b], { tone: "one", width: 4 })
    : polygon([a, b, d, c], { tone: "one", width: 2, fill: 0.2 });
}
