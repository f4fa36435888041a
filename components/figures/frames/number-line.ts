import { tickStep } from "d3-array";
import {
  arrow,
  axisTicks,
  ball,
  ballTone,
  dot,
  format,
  inset,
  label,
  LEFT,
  line,
  lines,
  quantity,
  RIGHT,
  stretchedPlane,
  text,
  type Drawing,
  type Marks,
  type Plane,
  type StageFrame,
} from "#kit";
import type { FramesParams } from "./declaration.ts";
import { glidingObserver, relativeTo, type Model } from "./model.ts";

type Scene = StageFrame<FramesParams, Model>;

/** Pixels. Less than one press of an arrow key, so that the keyboard can leave V again. */
const SNAP = 6.5;
/** Room at each end for the value beyond an arrow's tip. */
const END_ROOM = 34;
const ROW = 18;
/** Below this width, a handle in the middle has no room beside it for its name. */
const NARROW = 440;

function fitLine(scene: Scene): Plane {
  const { solution, params } = scene.steady;
  const velocities = [0, params.u, ...solution.passThrough, ...solution.bounce];
  const [low, high] = [Math.min(...velocities), Math.max(...velocities)];
  const margin = (high - low) / 10 || 1;
  return stretchedPlane(inset(scene, 0, END_ROOM, 0, END_ROOM + ROW), [low - margin, high + margin], [0, 1]);
}

/** The velocity at a pixel: V when it is near, and otherwise a round number. */
export function velocityAt(plane: Plane, x: number, centreVelocity: number): number {
  if (Math.abs(x - plane.at([centreVelocity])[0]) <= SNAP) return centreVelocity;
  const step = tickStep(0, 3 / plane.scale, 1);
  return Number((Math.round(plane.invert([x, 0])[0] / step) * step).toPrecision(12)) + 0;
}

/** The observer's own ruler. Its zero slides along with them, so each arrow ends over the number that it carries. */
function ruler(plane: Plane, width: number, y: number, observer: number): Drawing {
  const [low, high] = [16, width - 16].map((x) => plane.invert([x, 0])[0] - observer);
  const { values, text: numeral, factor } = axisTicks([low, high], width / 60);
  const xs = values.map((value) => plane.at([value + observer])[0]);
  const marks = xs.map((x) => [y - 3, y + 3].map((end) => [x, end]));
  return [
    lines([[0, width].map((x) => [x, y]), ...marks], { tone: "faint", width: 1.2 }),
    values.map((value, i) => text(numeral(value), [xs[i], y + 13], { tone: "muted", look: "tick" })),
    text(`velocity as the observer sees it (${`${factor} m/s`.trim()})`, [width - 2, y + 56], {
      anchor: "end",
      tone: "muted",
    }),
  ];
}

/**
 * The roots stay put, each ball's pair with the centre of mass halfway between them. What the
 * observer measures is the arrow from their own velocity to each root.
 */
export function numberLine(scene: Scene): Marks<FramesParams> {
  const { model, params, width, height } = scene;
  const { solution, centreVelocity } = model;
  const plane = fitLine(scene);
  const xOf = (velocity: number) => plane.at([velocity])[0];
  const observer = glidingObserver(scene);
  const rulerY = height - 64;
  const [centre, seat] = [
    [xOf(centreVelocity), 20],
    [xOf(observer), rulerY + 35],
  ];

  const pair = (index: number): Drawing => {
    const tone = ballTone(index + 1);
    const top = 22 + index * (2 * ROW + 4);
    const ends = [solution.bounce[index], solution.passThrough[index]];
    return [
      ball([ROW / 2, top + ROW], ROW / 2, { tone, name: String(index + 1) }),
      ends.map((velocity, row) => {
        const y = top + (row + 0.5) * ROW;
        const seen = relativeTo(observer, velocity);
        return [
          arrow([seat[0], y], [xOf(velocity), y], { tone, width: 2, dash: row === 1, avoid: false }),
          label(format(seen, 3), [xOf(velocity), y], { toward: seen < 0 ? LEFT : RIGHT, gap: 4, tone }),
        ];
      }),
    ];
  };

  const speed = `[u] = ${model.riding ? "[V] = " : ""}${quantity(observer, "m/s", 3)}`;
  const fixed = scene.isLocked("u") || (params.follow && scene.isLocked("follow"));
  return [
    line([centre, [centre[0], rulerY]], { tone: "muted", dash: "dotted", avoid: false }),
    [0, 1].map(pair),
    line(
      [20, rulerY + 3].map((y) => [seat[0], y]),
      { avoid: false },
    ),
    dot(seat, "ink", 4),
    label(`centre of mass, ${quantity(relativeTo(observer, centreVelocity), "m/s", 3)}`, centre, {
      gap: 0,
      tone: "muted",
    }),
    label(width < NARROW ? speed : `observer, ${speed}`, seat, {
      toward: seat[0] > Math.max(width / 2, width - 220) ? LEFT : RIGHT,
      gap: 14,
    }),
    ruler(plane, width, rulerY, observer),
    !fixed && {
      handle: "The observer's velocity",
      at: seat,
      along: "x",
      exact: true,
      valueText: `${quantity(model.observer, "m/s")}${model.riding ? ", with the centre of mass" : ""}`,
      drag: ([x]) => ({ u: velocityAt(plane, x, centreVelocity), follow: false }),
    },
  ];
}
