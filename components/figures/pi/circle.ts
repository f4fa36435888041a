import { range } from "d3-array";
import { add } from "#physics";
import {
  centredPlane,
  circle,
  dot,
  inset,
  label,
  line,
  lines,
  polygon,
  rootMark,
  text,
  type Drawing,
  type Plane,
  type StageFrame,
} from "#kit";
import type { PiParams } from "./declaration.ts";
import { clearCorner, countAt, pointAfter, type Model } from "./model.ts";

/** With more collisions than these, the hops merge into a wash, and their ends into the rim. */
const [MOST_HOPS, MOST_DOTS] = [400, 40];
const STEPS_PER_RADIAN = 12;

function arc(from: number, to: number, radius = 1): number[][] {
  const steps = 2 * Math.max(1, Math.ceil((Math.abs(to - from) * STEPS_PER_RADIAN) / 2));
  return range(steps + 1).map((step) => {
    const angle = from + ((to - from) * step) / steps;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });
}

/** Hits between the balls follow a line of equal momentum, and hits on the wall go straight down. */
function hops(plane: Plane, model: Model, count: number): Drawing {
  const { collisions } = model.log;
  if (collisions > MOST_HOPS) {
    const [x, y] = pointAfter(model, count);
    const swept = Math.abs(Math.atan2(y, x));
    return polygon(arc(-swept, swept).map(plane.at), { tone: "momentum", fill: 0.45, width: 0 });
  }
  const points = range(count + 1).map((entry) => plane.at(pointAfter(model, entry)));
  const few = collisions <= MOST_DOTS;
  const x = Math.min(plane.at([0.7])[0], plane.region.width - 84);
  return [
    ["balls meet", "wall"].map((name, kind) => {
      const [tone, y] = [kind ? "muted" : "momentum", 11 + 18 * kind] as const;
      const chords = range(kind, count, 2).map((entry) => points.slice(entry, entry + 2));
      // The key's sample is one more chord.
      chords.push([
        [x + 6 * kind, y - 6],
        [x + 6, y + 6],
      ]);
      return [
        lines(chords, { tone, width: (kind ? 1.2 : 1.8) / (few ? 1 : 3), avoid: few }),
        text(name, [x + 12, y], { tone, anchor: "start" }),
      ];
    }),
    few && points.slice(1).map((point) => dot(point, "ink", 3.5)),
  ];
}

/** The angle θ at a corner, the 2θ that the first makes at the centre, and the arc that each collision adds. */
function angles(plane: Plane, model: Model, count: number): Drawing {
  const arms = [-1, 0, 1].map((offset) => pointAfter(model, clearCorner(model) + offset));
  const corner = arms[1];
  const step = 2 * model.theta;
  const pixels = (distance: number) => distance / plane.scale;
  const reach = Math.min(0.15 / model.theta, 0.8 * corner[1]);
  const wedge = [
    corner,
    ...arc(-Math.PI / 2, model.theta - Math.PI / 2, reach).map((point) => add(corner, point)),
  ];
  const strip = (entry: number) => {
    const [side, from] = [entry % 2 === 0 ? 1 : -1, Math.floor(entry / 2) * step];
    return arc(side * (from + pixels(2.5)), side * (from + step - pixels(2.5)), 1 + pixels(8)).map(plane.at);
  };
  const middle = [Math.cos(step / 2), -Math.sin(step / 2)];
  return [
    polygon([[0, 0], ...arc(-step, 0)].map(plane.at), { tone: "angular", fill: 0.14, width: 0 }),
    line([[1, 0], [0, 0], pointAfter(model, 2)].map(plane.at), { tone: "angular", width: 1.2 }),
    line(arms.map(plane.at), { tone: "muted", dash: "dotted" }),
    polygon(wedge.map(plane.at), { tone: "angular", fill: 0.85, width: 0 }),
    lines(range(count).map(strip), { tone: "angular", width: 3, avoid: false }),
    label("[θ]", plane.at(corner), { toward: [corner[0] + 0.2, -corner[1]], gap: 13, tone: "angular" }),
    label("2[θ]", plane.at(middle), { toward: [middle[0], -middle[1]], gap: 13, tone: "angular" }),
  ];
}

export function energyCircle(frame: StageFrame<PiParams, Model>): Drawing {
  const { params, model, time, width, height } = frame;
  const plane = centredPlane(inset(frame, 0), [0, 0], Math.min(width / 2 - 42, height / 2 - 26));
  const [centre, start] = [plane.at([0, 0]), plane.at([1, 0])];
  const count = countAt(model, time);
  const now = plane.at(pointAfter(model, count));
  const finish = arc(Math.PI, Math.PI + model.theta).map(plane.at);
  const reach = 1 + 14 / plane.scale;

  return [
    lines(
      [
        [
          [-reach, 0],
          [reach, 0],
        ],
        [
          [0, -reach],
          [0, reach],
        ],
      ].map((ends) => ends.map(plane.at)),
      { tone: "faint", width: 1 },
    ),
    circle(centre, plane.scale, { tone: "energy", width: 2.2, fill: 0.05 }),
    line(finish, { tone: "good", width: 7 }),
    params.angles && model.log.collisions <= MOST_DOTS && angles(plane, model, count),
    hops(plane, model, count),
    rootMark(start, "pass"),
    circle(now, 13, { fill: 0.14, width: 0 }),
    count > 0 && rootMark(now, "bounce"),
    text("↑ [v2] √[m2]", [Math.max(centre[0] - plane.scale - 20, 2), centre[1] - plane.scale - 4], {
      anchor: "start",
      tone: "muted",
    }),
    text("[v1] √[m1] →", [Math.min(centre[0] + plane.scale + 24, width - 2), centre[1] + plane.scale + 4], {
      anchor: "end",
      tone: "muted",
    }),
    label("start", start, { toward: [1, -0.5], gap: 11 }),
    label("end", finish[finish.length >> 1], { toward: [-1, 0.3], gap: 11, tone: "good" }),
  ];
}
