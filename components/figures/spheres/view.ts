import { clamp, dot, length, scale, subtract, type Ball, type Vector } from "#physics";
import { ballsAt, ballTone, inset, label, pathOf, polygon, type Marks, type StageFrame } from "#kit";
import type { Camera } from "#kit/space/camera.ts";
import { farToNear, thread, type Layer } from "#kit/space/depth.ts";
import { orbit } from "#kit/space/orbit.ts";
import { fitCamera, floor, shadow, under } from "#kit/space/room.ts";
import { ring, sphere, spike, trace } from "#kit/space/solids.ts";
import type { SpheresParams } from "./declaration.ts";
import { PLANE_RADIUS, type Model } from "./model.ts";

/** Metres that the line of centres reaches to either side of the plane. */
const REACH = 1.45;

/** A pane of glass where the balls touch, with the line of centres standing through it. */
function contactPlane(camera: Camera, d: Vector, balls: readonly Ball[]): Layer[] {
  const rim = ring([0, 0, 0], d, PLANE_RADIUS).map(camera.at);
  const top = rim.reduce((highest, point) => (point[1] < highest[1] ? point : highest));
  const inFront = ({ position }: Ball) => dot(position, d) * camera.nearness(d) > 0;
  const depths = (front: boolean) =>
    balls.filter((ball) => inFront(ball) === front).map((ball) => camera.nearness(ball.position));
  const pane = {
    // The pane is wide, so it is sorted by which side of it each ball is on, and not by its own centre.
    nearness: clamp(0, Math.max(...depths(false)) + 1e-6, Math.min(...depths(true)) - 1e-6),
    drawing: [
      polygon(rim, { tone: "muted", width: 1, fill: 0.14 }),
      label("contact plane", top, { toward: [-0.6, -1], gap: 5, tone: "muted", key: "plane" }),
    ],
  };
  const ends = [scale(d, REACH), scale(d, -REACH)];
  // The plane's name is at the top, so the line's goes at the bottom.
  const [upper, lower] = ends.map(camera.at).sort((a, b) => a[1] - b[1]);
  // Pushed aside by a ball, the name would seem to be the ball's.
  const clear = balls.every(
    ({ position, radius }) => length(subtract(camera.at(position), lower)) > radius * camera.scale + 6,
  );
  const name =
    clear && label("line of centres", lower, { toward: subtract(lower, upper), gap: 4, key: "centres" });
  return [
    pane,
    ...thread(camera, [ends[0], [0, 0, 0], ends[1]], balls, { width: 1.2 }),
    { nearness: 0, drawing: name },
  ];
}

export function space(frame: StageFrame<SpheresParams, Model>): Marks<SpheresParams> {
  const { params, model, steady, time, asking } = frame;
  const { run, contact, arrowTime } = model;
  const { room } = steady;
  const camera = fitCamera(inset(frame, 8, 18), room, params);
  const balls = ballsAt(run, time);
  const over = contact && time >= contact.time;

  const shadows = balls.map((ball, index) => shadow(camera, room, ball, ballTone(index + 1)));
  const inAir = balls.flatMap((ball, index) => {
    const tone = ballTone(index + 1);
    return [
      sphere(camera, ball, tone, String(index + 1)),
      spike(camera, ball, scale(ball.velocity, arrowTime), tone, `[*v${index + 1}${over ? "f" : "i"}]`),
      ...thread(camera, pathOf(run, index, time), balls, { tone, width: 2.2, opacity: 0.6, avoid: false }),
      ...thread(camera, [under(room, ball.position), ball.position], balls, {
        tone: "faint",
        dash: "dotted",
      }),
    ];
  });
  const touching = over ? contact.balls.map((ball, index) => trace(camera, ball, ballTone(index + 1))) : [];
  const glass = params.plane && contact && !asking ? contactPlane(camera, contact.d, balls) : [];

  return [floor(camera, room), shadows, farToNear([...touching, ...inAir, ...glass]), orbit(camera, params)];
}
