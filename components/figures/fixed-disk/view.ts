import { max } from "d3-array";
import { addScaled, length, scale, subtract, unit, type Ball } from "#physics";
import {
  arrow,
  arrowEnds,
  arrowTips,
  ballsAt,
  circle,
  extentsOf,
  fittedPlane,
  inset,
  label,
  line,
  numberedBall,
  outline,
  pathOf,
  quantity,
  statesOf,
  text,
  textWidth,
  velocityArrow,
  type Drawing,
  type Marks,
  type StageFrame,
  type Table,
} from "#kit";
import type { FixedDiskParams } from "./declaration.ts";
import { degrees, mirror, mirrorEnds, normalEnds, wedge } from "./mirror.ts";
import { BALL_RADIUS, DISK_RADIUS, type Model } from "./model.ts";

type Scene = StageFrame<FixedDiskParams, Model>;

/** Metres: the longest velocity arrow. */
const ARROW = 0.65;

const isHeadOn = ({ axis, v1i }: Model) => axis >= 0 && v1i[1 - axis] === 0;

/** Closer than `fitTable`, which would give a fifth of the stage to an arrow. */
function fit(scene: Scene): Table {
  const { run, n } = scene.steady;
  const balls = statesOf(run).flat();
  const perSpeed = ARROW / (max(balls, ({ velocity }) => length(velocity)) || 1);
  // A head-on shot has no angles to make room for.
  const guides = isHeadOn(scene.steady) && !scene.params.mirror ? [] : [...mirrorEnds(n), ...normalEnds(n)];
  const points = [...extentsOf(balls), ...arrowTips(balls, perSpeed), ...guides];
  // Along an axis, the arrows carry numbers that need room at the sides.
  const plane = fittedPlane(inset(scene, 0, scene.steady.axis >= 0 ? 14 : 0), points, 8);
  return { ...plane, arrowScale: perSpeed * plane.scale };
}

/** The disk, with its mass written on it if there is room. */
function disk(table: Table, { position, mass }: Ball): Drawing {
  const [centre, size] = [table.at(position), DISK_RADIUS * table.scale];
  const name = mass === Infinity ? "fixed" : quantity(mass, "kg", 3);
  return [
    circle(centre, size, { tone: "paper", width: 0, fill: 1 }),
    circle(centre, size, { tone: "two", width: 2.5, fill: 0.25, avoid: false }),
    textWidth(name) < 2 * size - 6
      ? text(name, centre, { tone: "two", look: "bare" })
      : label(name, centre, { toward: [0, 1], gap: size + 4, tone: "two" }),
  ];
}

/** In a head-on hit there are no angles to read, so each body carries its speed instead. */
function speedOver(table: Table, body: Ball, tone: "one" | "two"): Drawing {
  const gap = body.radius * table.scale + 6;
  return label(quantity(length(body.velocity), "m/s", 3), table.at(body.position), { gap, tone });
}

/** A velocity's parts along x and along y. */
function components(table: Table, body: Ball): Drawing {
  const [[tail], [vx, vy]] = [arrowEnds(table, body), body.velocity];
  return [
    [vx, 0],
    [0, vy],
  ].map((part) => {
    const tip = addScaled(tail, [part[0], -part[1]], table.arrowScale);
    return [
      arrow(tail, tip, { tone: "muted", width: 1.5 }),
      length(subtract(tip, tail)) > 12 &&
        label(quantity(part[0] + part[1], "m/s", 3), tip, {
          toward: subtract(tip, tail),
          gap: 4,
          tone: "muted",
        }),
    ];
  });
}

function handles(table: Table, { model: { d, v1i, run, hit } }: Scene, one: Ball): Marks<FixedDiskParams> {
  return [
    hit && {
      handle: "Where the ball comes from",
      at: table.at(run.moments[0].balls[0].position),
      tone: "one",
      drag(point) {
        const [v1x, v1y] = scale(unit(subtract(d, table.invert(point))), length(v1i));
        return { v1x, v1y };
      },
    },
    {
      handle: "Where the ball touches the disk",
      at: table.at(d),
      // A ring would hide the ball's number.
      bare: !!hit && length(subtract(one.position, d)) * table.scale < 16,
      drag(point) {
        const [x, y] = table.invert(point);
        return { angle: (degrees(Math.atan2(y, x)) + 360) % 360 };
      },
    },
  ];
}

export function stage(scene: Scene): Marks<FixedDiskParams> {
  const { params, model, time, asking } = scene;
  const { run, hit, d, n, v1i, v1f, axis } = model;
  const table = fit(scene);
  const [one, two] = ballsAt(run, time);
  const [start, rest] = run.moments[0].balls;
  const over = hit && time >= hit.time;
  const headOn = isHeadOn(model);

  return [
    // Along an axis, the components need the room until the hit.
    (axis < 0 ? hit : over && !headOn) && [
      wedge(table, model, scale(v1i, -1), "in"),
      over && !asking && wedge(table, model, v1f, "out"),
    ],
    params.mirror && mirror(table, model, params.e),
    !headOn && line(normalEnds(n).map(table.at), { tone: "muted", dash: "dotted" }),
    hit && !over && line([start.position, d].map(table.at), { tone: "one", dash: "dotted" }),
    line(pathOf(run, 0, time).map(table.at), { tone: "one", width: 2, opacity: 0.75 }),
    outline(table, { position: d, radius: BALL_RADIUS }, 0),
    // Where the disk stood, so that even a creep shows.
    over && !model.fixed && outline(table, rest, 1),
    disk(table, two),
    numberedBall(table.at(one.position), BALL_RADIUS * table.scale, 0),
    headOn
      ? [speedOver(table, one, "one"), speedOver(table, two, "two")]
      : axis >= 0 && components(table, one),
    velocityArrow(table, one, { tone: "one" }, headOn ? "" : over ? "[*v1f]" : "[*v1i]"),
    velocityArrow(table, two, { tone: "two" }, headOn ? "" : "[*v2f]"),
    handles(table, scene, one),
  ];
}
