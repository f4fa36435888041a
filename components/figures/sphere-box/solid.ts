import { pairs, range } from "d3-array";
import { addScaled, boxNormal, length, scale, subtract, unit, type Vector } from "#physics";
import {
  arrow,
  ballsAt,
  inset,
  label,
  pathOf,
  polygon,
  text,
  type Marks,
  type StageFrame,
  type Style,
} from "#kit";
import type { Camera } from "#kit/space/camera.ts";
import { farToNear, thread } from "#kit/space/depth.ts";
import { orbit } from "#kit/space/orbit.ts";
import { fitCamera, floor, shadow, under, type Room } from "#kit/space/room.ts";
import { sphere, spike, trace } from "#kit/space/solids.ts";
import type { SphereBoxParams } from "./declaration.ts";
import { faceOf, farFaces, isHidden, nearestPart, nearFaces } from "./glass-box.ts";
import { clampMarks, grownBox } from "./marks.ts";
import { RADIUS, type Model } from "./model.ts";
import { cornersOf, describe, probe } from "./probe.ts";

type Scene = StageFrame<SphereBoxParams, Model>;

/** A line may pass from behind the box to in front of it, so it is sorted in this many pieces. */
const PIECES = 6;

/** Both handles move across the stage, and keep their depth. */
function handles(
  camera: Camera,
  { model: { start, arrowTime }, steady, time }: Scene,
): Marks<SphereBoxParams> {
  const tip = addScaled(start.position, unit(start.velocity), RADIUS + length(start.velocity) * arrowTime);
  return [
    steady.moving &&
      time === 0 && {
        handle: "Velocity of the ball",
        at: camera.at(tip),
        tone: "one",
        rewinds: true,
        drag(point) {
          const reach = subtract(camera.slide(tip, point), start.position);
          const [v1x, v1y, v1z] = scale(unit(reach), Math.max(0, length(reach) - RADIUS) / arrowTime);
          return { v1x, v1y, v1z };
        },
      },
    {
      handle: "Where the ball starts",
      at: camera.at(start.position),
      tone: "one",
      rewinds: true,
      drag(point) {
        const [x1, y1, z1] = camera.slide(start.position, point);
        return { x1, y1, z1 };
      },
    },
  ];
}

export function solid(scene: Scene, room: Room): Marks<SphereBoxParams> {
  const { params, model, steady, time } = scene;
  const { run, hit } = model;
  // On a narrow stage the scene cannot stand beside the small axes, so it goes under them.
  const camera = fitCamera(inset(scene, scene.width < 500 ? 62 : 30, 6, 4), room, params);
  const [ball, body] = ballsAt(run, time);
  const found = probe([ball, body]);
  const { box } = found;
  const path = pathOf(run, 0, time);

  const strand = (points: readonly Vector[], style: Style) =>
    pairs(points).flatMap(([from, to]) => {
      const along = (step: number) => addScaled(from, subtract(to, from), step / PIECES);
      return range(PIECES).map((step) => ({
        at: along(step + 0.5),
        layers: thread(camera, [along(step), along(step + 1)], [ball], style),
      }));
    });
  const over = hit && time >= hit.time;
  const hidden = isHidden(camera, found);
  const name = over ? "[*v1f]" : "[*v1i]";
  const things = [
    {
      at: ball.position,
      layers: [
        sphere(camera, ball, "one"),
        spike(camera, ball, scale(ball.velocity, steady.arrowTime), "one", name),
      ],
    },
    ...(over
      ? [{ at: hit.centre, layers: [trace(camera, { position: hit.centre, radius: RADIUS }, "one")] }]
      : []),
    ...strand(path, { tone: "one", avoid: false }),
    ...strand([under(room, ball.position), ball.position], { tone: "faint", dash: "dotted" }),
  ];
  // The normal is square to a plane that parts a point from the box, so it says which of the two is nearer.
  const inFront = (point: Vector) =>
    point.some((value, axis) => value < box.min[axis] || value > box.max[axis]) &&
    camera.nearness(boxNormal(point, box)) > 0;
  const side = (front: boolean) =>
    farToNear(things.filter(({ at }) => inFront(at) === front).flatMap(({ layers }) => layers));
  const onFloor = (points: readonly Vector[]) => points.map((point) => camera.at(under(room, point)));
  const [tail, tip] = [0, steady.arrowTime].map((span) =>
    camera.at(addScaled(body.position, body.velocity, span)),
  );

  return [
    floor(camera, room),
    polygon(onFloor(faceOf(box, 2, 0)), { tone: "two", fill: 0.16, width: 0 }),
    shadow(camera, room, ball, "one"),
    params.grown && grownBox(cornersOf(box).map(camera.at), RADIUS * camera.scale),
    farFaces(camera, box),
    side(false),
    nearFaces(camera, found),
    nearestPart(camera, found),
    arrow(tail, tip, { tone: "two" }),
    length(subtract(tip, tail)) >= 4 && label("[*v2f]", tip, { toward: subtract(tip, tail), tone: "two" }),
    side(true),
    clampMarks(camera.at, found, hidden),
    text(describe(found) + (hidden ? ", on the far side" : ""), [scene.width / 2 + 24, 11]),
    orbit(camera, params),
    handles(camera, scene),
  ];
}
