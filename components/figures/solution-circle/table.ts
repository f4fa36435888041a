import { add, addScaled, subtract, type Vector } from "#physics";
import {
  arrow,
  ballsAt,
  fittedPlane,
  inset,
  label,
  outline,
  tableBalls,
  text,
  trails,
  type Drawing,
  type StageFrame,
  type Table,
} from "#kit";
import { distance } from "./candidates.ts";
import type { CircleParams } from "./declaration.ts";
import type { Model } from "./model.ts";

type Scene = StageFrame<CircleParams, Model>;

/** A velocity arrow shows how far its ball goes in this share of the flight after the hit. */
const ARROW = 0.5;

const square = (centre: Vector, half: number) => [half, -half].map((reach) => add(centre, [reach, reach]));

/** Fits every answer on the circle at once, so that the view holds still while the reader goes round it. */
function fit(scene: Scene): Table {
  const { run, before, after, impact, marks } = scene.model;
  const flight = run.duration - impact;
  const points = before.flatMap(({ position, velocity, radius }, index) => {
    const spread = distance(velocity, marks.centre);
    const reached = (time: number, margin: number) => [
      ...square(addScaled(position, marks.centre, time), spread * time + margin),
      ...square(addScaled(position, after[index].velocity, time), margin),
    ];
    return [
      ...square(run.moments[0].balls[index].position, radius),
      ...square(position, radius),
      ...reached((1 + ARROW) * flight, radius),
    ];
  });
  const plane = fittedPlane(inset(scene, 0), points, 3);
  return { ...plane, arrowScale: ARROW * flight * plane.scale };
}

/** The candidate, played out. Outlines stay behind to show how the balls touched. */
export function playedOut(scene: Scene): Drawing {
  const { run, before, impact, passing } = scene.model;
  const top = fit(scene);
  const [tip, tail] = before.map((ball) => top.at(ball.position));
  const [across, down] = subtract(tip, tail);
  const ghost = passing && scene.time > impact;
  return [
    ghost && text("They pass through each other", [2, 9], { anchor: "start", tone: "muted" }),
    before.map((ball, index) => outline(top, ball, index)),
    trails(top, run, scene.time),
    arrow(tail, tip, { width: 1.5 }),
    tableBalls(top, ballsAt(run, scene.time), { ghost }),
    label("[*d]", addScaled(tail, [across, down], 0.5), { toward: [down, -across], gap: 4, optional: true }),
  ];
}
