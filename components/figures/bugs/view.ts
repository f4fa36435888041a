import { range } from "d3-array";
import { addScaled, type Box } from "#physics";
import {
  ballsAt,
  ballTone,
  circle,
  extentsOf,
  fittedPlane,
  format,
  inset,
  label,
  line,
  lines,
  outline,
  path,
  pixel,
  polygon,
  quantity,
  rect,
  tableBalls,
  text,
  trails,
  type Drawing,
  type Marks,
  type Rect,
  type StageFrame,
  type Table,
} from "#kit";
import type { BugsParams } from "./declaration.ts";
import { film } from "./film.ts";
import { angleOf, shownTime, type Model, type Side } from "./model.ts";

/** Frames closer than this, in pixels, are not outlined one by one. */
const LEAST_STRIDE = 7;

/** The share of the stage that a head-on shot keeps for its track. Its frames are laid out in the rest. */
const TRACK_SHARE = 0.46;

const ARC_STEPS = 8;

/** The box, and round it the line at which this resolver stops the ball's centre. */
function boxWithFence(table: Table, { min, max }: Box, radius: number, side: Side): Drawing {
  const [[left, bottom], [right, top], r] = [table.at(min), table.at(max), radius * table.scale];
  const corners = [
    [left, top],
    [right, top],
    [right, bottom],
    [left, bottom],
  ];
  const outwards = [
    [0, -r],
    [r, 0],
    [0, r],
    [-r, 0],
  ];
  const faces = outwards.map(([x, y], face) =>
    [corners[face], corners[(face + 1) % 4]].map((corner) => [pixel(corner[0] + x), pixel(corner[1] + y)]),
  );
  const arcs = faces.map(
    ([, end], face) => `M${end}A${pixel(r)},${pixel(r)} 0 0 1 ${faces[(face + 1) % 4][0]}`,
  );
  return [
    polygon(corners, { tone: "muted", fill: 0.25 }),
    lines(faces, { tone: "muted", dash: "dotted", width: 2 }),
    side === "correct" && path(arcs.join(""), { tone: "good", width: 2 }),
  ];
}

/** Where ball 1 was in each earlier frame. */
function earlierFrames(table: Table, model: Model, side: Side, until: number): Drawing {
  const { fps, v1x } = model.params;
  if ((v1x / fps) * table.scale < LEAST_STRIDE) return [];
  return range(Math.round(until * fps)).map((frame) => {
    return outline(table, ballsAt(model[side].run, frame / fps)[0], 0);
  });
}

/** The balls as they were at the first hit. */
function firstHit(table: Table, model: Model, side: Side, until: number): Drawing {
  const hit = model[side].run.moments.at(1);
  if (!hit || hit.time > until) return [];
  return hit.balls.map(({ position, radius }, index) =>
    circle(table.at(position), radius * table.scale, { tone: ballTone(index + 1), fill: 0.18, width: 0 }),
  );
}

/** The angle that the meter reads: from ball 1's first direction round to ball 2's path. */
function leavingAngle(table: Table, model: Model, side: Side, until: number): Drawing {
  const hit = model[side].run.moments.at(1);
  if (!hit || hit.time > until) return [];
  const { position, radius, velocity } = hit.balls[1];
  const turn = Math.atan2(-velocity[1], velocity[0]);
  const reach = radius * table.scale + 12;
  const corner = table.at(position);
  const out = (angle: number, distance: number) =>
    addScaled(corner, [Math.cos(angle), Math.sin(angle)], distance);
  const arc = range(ARC_STEPS + 1).map((step) => out(turn * (1 - step / ARC_STEPS), reach));
  const end = out(0, reach + 12);
  return [
    line([end, corner, ...arc], { width: 1.2, fill: 0.12 }),
    label(quantity(angleOf(hit.balls), "°", 2), end, { toward: [1, turn ? 0 : -1], gap: 4 }),
  ];
}

/** A correct resolver loses energy too when the restitution says so, and its meter would look like a fault. */
const correctTitle = ({ scene: { restitution = 1 } }: Model) =>
  restitution < 1 ? `Correct: [K] should fall, as [e] = ${format(restitution)}` : "Correct";

/** One view for both sides, so that they can be compared by eye. The trails show the motion, so there are no arrows. */
function fitBoth(region: Rect, { broken, correct, trial: { box }, scene }: Model): Table {
  const balls = [broken, correct].flatMap(({ run, after }) => [
    ...run.moments.flatMap((moment) => moment.balls),
    ...after,
  ]);
  const centres = [...balls.map((ball) => ball.position), ...(box ? [box.min, box.max] : [])];
  const { radius } = scene.balls[0];
  const corners = extentsOf(centres.map((position) => ({ position, radius })));
  return { ...fittedPlane(inset(region, 0, 6), corners, 3), arrowScale: 0 };
}

export const stage =
  (side: Side) =>
  (frame: StageFrame<BugsParams, Model>): Marks<BugsParams> => {
    const { model, steady } = frame;
    const { trial, scene } = model;
    const [{ position, radius }] = scene.balls;
    const foot = trial.aimed ? frame.height - 6 : TRACK_SHARE * frame.height;
    const table = fitBoth(inset(frame, 22, 0, frame.height - foot), steady);
    const time = shownTime(model, frame.time);
    const { run } = model[side];
    const broken = side === "broken";

    return [
      rect(inset(frame, 1), { tone: "grid", width: 1 }),
      trial.box && boxWithFence(table, trial.box, radius, side),
      !trial.aimed && film(table, inset(frame, foot + 2, 0, 6), model, side, time),
      trial.outlined && earlierFrames(table, model, side, time),
      trial.aimed && firstHit(table, model, side, time),
      trails(table, run, time),
      trial.aimed && !trial.box && leavingAngle(table, model, side, time),
      tableBalls(table, ballsAt(run, time), { arrows: false }),
      text(broken ? `Broken: ${trial.fault}` : correctTitle(model), [10, 14], {
        anchor: "start",
        tone: broken ? "bad" : "good",
        look: "strong",
      }),
      {
        handle: "Starting place of ball 1",
        at: table.at(position),
        tone: "one",
        along: trial.aimed ? undefined : "x",
        drag(to) {
          const [x1, y1] = table.invert(to);
          return trial.aimed ? { x1, y1 } : { x1 };
        },
      },
    ];
  };
