import {
  add,
  addScaled,
  centreOfMass,
  cross,
  length,
  scale,
  subtract,
  unit,
  type Ball,
  type Vector,
} from "#physics";
import {
  arrowEnds,
  ballsAt,
  ballTone,
  covers,
  extentsOf,
  fitTable,
  fittedPlane,
  inset,
  label,
  line,
  outline,
  quantity,
  tableBalls,
  trails,
  velocityArrow,
  type Drawing,
  type Marks,
  type Rect,
  type StageFrame,
  type Table,
} from "#kit";
import type { ObliqueParams } from "./declaration.ts";
import { guessHandles, startHandles } from "./handles.ts";
import { partingAngle, type Model } from "./model.ts";

export type Scene = StageFrame<ObliqueParams, Model>;

/** Pixels: the size of the mark in an angle. */
const CORNER = 14;

/** A view of the approach alone, with room for any guess that momentum and energy allow. */
function askingTable(region: Rect, { start, before, pace }: Model): Table {
  const room = Math.min(region.width, region.height) / 3.8;
  const V = centreOfMass(before).velocity;
  const fastest = length(V) + Math.max(...before.map((ball) => length(subtract(ball.velocity, V))));
  // Guesses start where the balls touch, so only that place needs the room, and its size in metres follows the scale.
  let plane = fittedPlane(region, extentsOf([...start, ...before]), room);
  for (let pass = 0; pass < 4; pass++) {
    const reach = before.map((ball) => ({ ...ball, radius: ball.radius + room / plane.scale }));
    plane = fittedPlane(region, extentsOf([...start, ...reach]), 8);
  }
  return { ...plane, arrowScale: room / (fastest || pace) };
}

function lineOfCentres(table: Table, { before, n: [nx, ny] }: Model): Drawing {
  const ends = before.map(({ position, radius }, index) =>
    addScaled(table.at(position), [nx, -ny], (index ? -1 : 1) * (radius * table.scale + 18)),
  );
  return [
    line(ends, { tone: "muted", dash: "dotted" }),
    // In a head-on hit the paths lie along it, and a name would seem to be theirs.
    length(cross(unit(before[0].velocity), [nx, ny])) > 0.2 &&
      label("line of centres", ends[0], { toward: [nx, -ny], gap: 2, tone: "muted", optional: true }),
  ];
}

/** The struck ball leaves along the line of centres, so the two paths meet at the striker's centre. */
function angleMark(table: Table, model: Model): Drawing {
  const angle = partingAngle(model);
  if (!angle || angle > 179) return [];
  const corner = table.at(model.before.find((ball) => length(ball.velocity) > 0)!.position);
  const [one, two] = model.after.map(({ velocity: [x, y] }) => unit([x, -y]));
  const middle = unit(add(one, two));
  const isRight = Math.abs(angle - 90) < 1e-6;
  const spokes: Vector[] = isRight
    ? [one, add(one, two), two]
    : [one, unit(add(one, middle)), middle, unit(add(middle, two)), two];
  return [
    line(
      spokes.map((spoke) => add(corner, scale(spoke, CORNER))),
      { width: 1.2 },
    ),
    label(quantity(angle, "°", 3), corner, { toward: middle, gap: 1.6 * CORNER }),
  ];
}

export function tableTop(scene: Scene): Marks<ObliqueParams> {
  const { model, steady, time, predicting, asking } = scene;
  const { run, start, before, meet } = model;
  const region = inset(scene, 0);
  const table = asking ? askingTable(region, steady) : fitTable(region, [steady.run]);
  // Balls that start in contact collide at time 0, and the first frame should come before that.
  const now = time > 0 ? ballsAt(run, time) : start;
  const ahead = asking ? [before] : [...(time < model.time ? [before] : []), ballsAt(run, run.duration)];
  // A ball that lies over a start would make a tangle of rings and arrows, so that start gives way.
  const covered = start.map(
    (ball) =>
      time > 0 && [table.at(ball.position), ...arrowEnds(table, ball)].some((at) => covers(table, now, at)),
  );
  const paleArrow = (ball: Ball, index: number, name?: string) =>
    velocityArrow(table, ball, { tone: ballTone(index + 1), opacity: 0.5 }, name);

  return [
    start.map((_, index) =>
      line(
        [now, ...ahead].map((balls) => table.at(balls[index].position)),
        {
          tone: ballTone(index + 1),
          dash: "dotted",
          opacity: 0.7,
        },
      ),
    ),
    trails(table, run, time),
    time > 0 && !predicting && start.map((ball, index) => !covered[index] && paleArrow(ball, index)),
    (meet || asking) && before.map((ball, index) => outline(table, ball, index)),
    time > model.time && angleMark(table, model),
    meet && !asking && lineOfCentres(table, model),
    tableBalls(table, now),
    predicting
      ? [model.guess.map((ball, index) => paleArrow(ball, index, "guess")), guessHandles(table, model)]
      : startHandles(table, scene, covered),
  ];
}
