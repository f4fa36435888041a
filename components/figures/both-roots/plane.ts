import { subtract, type Roots } from "#physics";
import {
  axes,
  ballsAt,
  circle,
  fitVelocityPlane,
  format,
  inset,
  label,
  lawCurves,
  lawLabels,
  line,
  parabola,
  rootMark,
  stretchedPlane,
  textWidth,
  type Domain,
  type Marks,
  type Plane,
  type Rect,
  type StageFrame,
} from "#kit";
import type { BothRootsParams } from "./declaration.ts";
import type { Model } from "./model.ts";

const GAP = 10;
const ROOTS = [
  { root: "pass", key: "passThrough", name: "start" },
  { root: "bounce", key: "bounce", name: "bounce" },
] as const;

/** A graph of the quadratic over `x`, tall enough to show the dip between its roots. */
function fitParabola(region: Rect, x: Domain, { passThrough, bounce }: Roots): Plane {
  const dip = Math.max(Math.abs(passThrough[0] - bounce[0]) / 2, (x[1] - x[0]) / 12) ** 2;
  return stretchedPlane(region, x, [-1.35 * dip, 1.65 * dip]);
}

/** The (v1, v2) plane above the parabola. They share the v1 axis, so each crossing stands over its root. */
export function planeAndParabola(frame: StageFrame<BothRootsParams, Model>): Marks<BothRootsParams> {
  const { params, model, steady, time } = frame;
  const area = inset(frame, 2, 4, 22, 36);
  const lower = Math.round(area.height * 0.27);
  const plane = fitVelocityPlane(inset(area, 0, 0, lower + GAP), steady.params, frame.glide("circle"));
  const graph = fitParabola(inset(area, area.height - lower, 0, 0), plane.x, model.solution);
  const title = (ball: number) => (params.circle ? `[v${ball}], stretched` : `[v${ball}] (m/s)`);
  const now = plane.at(ballsAt(model.run, time).map((ball) => ball.velocity[0]));

  return [
    axes(plane, { y: title(2) }),
    line(
      [
        [0, graph.region.y - GAP / 2],
        [frame.width, graph.region.y - GAP / 2],
      ],
      { tone: "faint", width: 1, avoid: true },
    ),
    axes(graph, { x: title(1) }),
    ROOTS.map(({ key }) =>
      line([plane.at(model.solution[key]), graph.at([model.solution[key][0], 0])], {
        tone: "muted",
        dash: "dotted",
      }),
    ),
    lawCurves(plane, params),
    parabola(graph, model.solution),
    circle(now, 15, { fill: 0.14, width: 0 }),
    ROOTS.filter(({ root }) => model.meet || root === "pass").map(({ root, key, name }, index) => {
      const [pair, other] = [model.solution[key], model.solution[ROOTS[1 - index].key]];
      const [crossing, foot] = [plane.at(pair), graph.at([pair[0], 0])];
      const full = `${name} (${pair.map((v) => format(v, 3)).join(", ")})`;
      // Short of room, a label gives up its numbers. The start's go first, since the sliders show them.
      const fits = textWidth(full) < frame.width / 3 && (root === "bounce" || frame.width >= 400);
      return [
        rootMark(crossing, root),
        rootMark(foot, root),
        label(fits ? full : name, crossing, {
          toward: subtract(crossing, plane.at([0, 0])),
          gap: 15,
        }),
        label(format(pair[0], 3), foot, { toward: [pair[0] < other[0] ? -1 : 1, 0.8], tone: "one" }),
      ];
    }),
    lawLabels(plane, params),
    label("the quadratic", graph.at([-model.solution.b / 2, 0]), { gap: 3, tone: "one", optional: true }),
    {
      handle: "Starting velocities",
      at: plane.at(model.solution.passThrough),
      drag(point) {
        const [v1i, v2i] = plane.invert(point);
        return { v1i, v2i };
      },
    },
  ];
}
