import { clamp, dot, scale, type Ball, type Vector } from "#physics";
import { ballsAt, ballTone, inset, label, line, pathOf, polygon, type Marks, type StageFrame } from "#kit";
import type { Camera } from "#kit/space/camera.ts";
import { farToNear, thread, type Layer } from "#kit/space/depth.ts";
import { orbit } from "#kit/space/orbit.ts";
import { fitCamera, floor, shadow, under } from "#kit/space/room.ts";
import { ring, sphere, spike } from "#kit/space/solids.ts";
import type { SpheresParams } from "./declaration.ts";
import { PLANE_RADIUS, type Model } from "./model.ts";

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
  return [
    pane,
    ...thread(camera, [scale(d, 1.3), [0, 0, 0], scale(d, -1.3)], balls, { tone: "muted", width: 1 }),
  ];
}

export function space(frame: StageFrame<SpheresParams, Model>): Marks<SpheresParams> {
  const { params, model, steady, time, asking } = frame;
  const { run, contact, arrowTime } = model;
  const { room } = steady;
  const camera = fitCamera(inset(frame, 6), room, params);
  const balls = ballsAt(run, time);
  const stage = contact && time >= contact.time ? "f" : "i";

  const onFloor = balls.map((ball, index) => {
    const tone = ballTone(index + 1);
    const track = pathOf(run, index, time).map((point) => camera.at(under(room, point)));
    return [line(track, { tone, opacity: 0.22, avoid: false }), shadow(camera, room, ball, tone)];
  });
  const inAir = balls.flatMap((ball, index) => {
    const tone = ballTone(index + 1);
    return [
      sphere(camera, ball, tone, String(index + 1)),
      spike(camera, ball, scale(ball.velocity, arrowTime), tone, `[*v${index + 1}${stage}]`),
      ...thread(camera, pathOf(run, index, time), balls, { tone, opacity: 0.55, avoid: false }),
      ...thread(camera, [under(room, ball.position), ball.position], balls, { tone, dash: "dotted" }),
    ];
  });
  const glass = params.plane && contact && !asking ? contactPlane(camera, contact.d, balls) : [];

  return [floor(camera, room), onFloor, farToNear([...inAir, ...glass]), orbit(camera, params)];
}
