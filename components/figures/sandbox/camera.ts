import { max, tickStep } from "d3-array";
import { add, addScaled, clamp, length, unit, type Ball, type Vector } from "#physics";
import { ballsAt, fittedPlane, inset, roundUp, type Plane, type Point, type Tone } from "#kit";
import type { SandboxStage } from "./model.ts";
import { cornersOf } from "./scene.ts";

const EDGE = 3;
/** Room beyond a wall, so that a ball which touches it never hides the head of its own arrow. */
const HEADROOM = 17;

export interface Camera extends Plane {
  /** Pixels of arrow per m/s, and per kg·m/s. */
  perSpeed: number;
  perMomentum: number;
  /** The grid's spacing, in metres. */
  step: number;
  /** How far above a track its arrows are drawn. On a table they stand on the rim. */
  lift: number;
  /** An arrow's two ends. One that would leave the stage slides back, so that its length stays true. */
  ends(
    body: Pick<Ball, "position" | "radius">,
    vector: Vector,
    pixels: number,
    lift?: number,
  ): [Point, Point];
}

export const toneOf = (index: number): Tone => (["one", "two"] as const)[index] ?? "muted";

/** Shows the whole table. With no walls, it draws back as the balls leave. */
export function cameraAt(stage: SandboxStage, time: number): Camera {
  const { width, height, steady } = stage;
  const { table, walls, balls, boxes } = steady.setup;
  const track = table.length === 1;
  const extremes = [cornersOf({ position: [0, 0].slice(0, table.length), size: table })];
  if (!walls)
    for (const { position, radius } of [...balls, ...ballsAt(steady.run, time)])
      extremes.push(cornersOf({ position, size: table.map(() => 2 * radius) }));
  if (!walls) extremes.push(...boxes.map(cornersOf));
  const largest = max(balls, (ball) => ball.radius)!;
  const points = extremes.flatMap(({ min, max }) => [min, max]);
  if (track) points.push([0, largest], [0, -largest]);
  const plane = fittedPlane(
    track ? inset(stage, 34, 8, 44) : inset(stage, HEADROOM, HEADROOM, 22, width < 600 ? 22 : 28),
    points,
  );

  const longest = Math.min(width / 4, 160) / Math.max(1, (steady.count / 8) ** 0.5);
  const startSpeed = max(balls, (ball) => length(ball.velocity))!;
  return {
    ...plane,
    perSpeed: longest / roundUp(Math.max(startSpeed, steady.topSpeed / 1.5)),
    perMomentum: longest / roundUp(steady.topMomentum),
    step: tickStep(
      0,
      Math.max(...table, walls ? 0 : plane.region[track ? "width" : "height"] / plane.scale),
      16,
    ),
    lift: track ? largest * plane.scale + 16 : 0,
    ends({ position, radius }, [x, y = 0], pixels, lift = 0) {
      const reach = [x * pixels, -y * pixels];
      const tail = addScaled(
        add(plane.at(position), [0, -lift]),
        unit(reach),
        track ? 0 : radius * plane.scale,
      );
      const beyond = add(tail, reach).map(
        (tip, axis) => tip - clamp(tip, EDGE, (axis ? height : width) - EDGE),
      );
      const back = clamp(max(beyond, (excess, axis) => excess / reach[axis]) ?? 0, 0, 1);
      return [addScaled(tail, reach, -back), addScaled(tail, reach, 1 - back)];
    },
  };
}
