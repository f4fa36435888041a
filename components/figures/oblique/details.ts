// Three close looks at the instant of contact. One at a time is shown beside the table.
import { range } from "d3-array";
import { add, addScaled, dot, length, scale, subtract, type Ball } from "#physics";
import {
  arrow,
  axes,
  ballTone,
  centredPlane,
  chainPoints,
  dot as point,
  fittedPlane,
  format,
  inset,
  label,
  line,
  rootMark,
  stretchedPlane,
  text,
  tidy,
  tipToTail,
  type Drawing,
  type Point,
  type Style,
} from "#kit";
import type { Model } from "./model.ts";
import type { Scene } from "./table.ts";

const FADED = 0.4;
/** Only whole velocities have arrowheads. The normal part is dotted, as the line of centres is on the table. */
const TANGENTIAL: Style = { tone: "faint", width: 5, avoid: true };
const NORMAL: Style = { dash: "dotted", width: 2 };
const midpoint = (a: Point, b: Point) => scale(add(a, b), 0.5);

const unlessMissed = (draw: (scene: Scene) => Drawing) => (scene: Scene) =>
  scene.model.meet
    ? draw(scene)
    : text("No contact, so no push.", [scene.width / 2, scene.height / 2], { tone: "muted" });

/** Each ball's velocity as a tangential part, which stays, and a normal part, which changes. */
export const parts = unlessMissed(({ model: { before, after, n, pace }, width, height }) => {
  const halves = before.map(({ velocity }, index) => {
    const velocities = [velocity, after[index].velocity];
    const tangential = addScaled(velocity, n, -dot(velocity, n));
    const region = { x: (index * width) / 2, y: 0, width: width / 2, height: height - 40 };
    return { velocities, tangential, region, points: [[0, 0], tangential, ...velocities] };
  });
  const padding = Math.min(width / 22, 18) + 12;
  const moving = halves.filter(({ velocities }) => velocities.some(length));
  const shared = Math.min(...moving.map(({ region, points }) => fittedPlane(region, points, padding).scale));

  const diagrams = halves.map(({ velocities, tangential, region, points }, index) => {
    const [name, tone] = [index + 1, ballTone(index + 1)];
    const fitted = fittedPlane(region, points, padding);
    const plane = centredPlane(region, fitted.invert([region.x + width / 4, region.height / 2]), shared);
    const [centre, foot, ...tips] = points.map(plane.at);
    const [was, is] = velocities.map((velocity) => format(tidy(dot(velocity, n), pace), 3));
    const left = region.x + width / 4 - 68;
    const key = (words: string, up: number, style: Style) => [
      line(
        [left, left + 14].map((x) => [x, height - up]),
        style,
      ),
      text(words, [left + 21, height - up], { anchor: "start", look: "tick" }),
    ];
    return [
      line([centre, foot], TANGENTIAL),
      line([tips[0], foot, tips[1]], NORMAL),
      tips.map((tip, step) => {
        const words = `[*v${name}${"if"[step]}]${length(velocities[step]) > 0 ? "" : " = 0"}`;
        return [
          arrow(centre, tip, { tone, opacity: step ? 1 : FADED }),
          label(words, tip, { toward: subtract(tip, tips[1 - step]), gap: 7 }),
        ];
      }),
      point(centre, tone, 4),
      key(`normal ${was} → ${is}`, 28, NORMAL),
      key(`tangential ${format(tidy(length(tangential), pace), 3)}, kept`, 10, TANGENTIAL),
    ];
  });
  const [tail, tip] = [-12, 12].map((reach) => addScaled([width / 2 - 8, 16], [n[0], -n[1]], reach));
  return [
    diagrams,
    arrow(tail, tip, { tone: "muted", width: 1.2 }),
    label("[*n]", midpoint(tail, tip), { toward: [-Math.abs(n[1]), Math.abs(n[0])], gap: 8, tone: "muted" }),
  ];
});

const momentaOf = (balls: readonly Ball[]) => balls.map((ball) => scale(ball.velocity, ball.mass));

/** The momenta tip to tail, before and after. The ends stay put, and the joint moves by the impulse. */
export const momenta = unlessMissed((scene) => {
  const { before, after } = scene.model;
  const chains = [before, after].map(momentaOf);
  const plane = fittedPlane(inset(scene, 0), chains.flatMap(chainPoints), 24);
  const [from, to] = chains.map(([first]) => plane.at(first));
  return [
    arrow(from, to, { width: 6, opacity: 0.22 }),
    chains.map((chain, step) =>
      tipToTail(
        plane,
        chain.map((vector, index) => ({
          vector,
          tone: ballTone(index + 1),
          name: length(vector) > 0 ? `[m${index + 1}][*v${index + 1}${"if"[step]}]` : undefined,
          opacity: step ? 1 : FADED,
        })),
        step ? undefined : "[*p]",
      ),
    ),

    label("impulse", midpoint(from, to), { toward: subtract(midpoint(from, to), plane.at([0, 0])) }),
  ];
});

/** The kinetic energy gained for a trial value of a: the quadratic itself. */
function gain({ params: { m1, m2 }, algebra: { M, dd, dw } }: Model, a: number): number {
  return (m1 * m2 * a * (M * dd * a - 2 * dw)) / 2;
}

export const roots = unlessMissed((scene) => {
  const { model } = scene;
  const { root, a } = model.algebra;
  const dip = -gain(model, root / 2);
  const plane = stretchedPlane(
    inset(scene, 4, 6, 22, 40),
    [1.3 * root, -0.3 * root],
    [-1.4 * dip, 1.56 * dip],
  );
  const on = (trial: number) => plane.at([trial, gain(model, trial)]);
  return [
    axes(plane, { x: "[a]", y: "energy gained (J)" }),
    line(
      range(-6, 27).map((step) => on((root * step) / 20)),
      { tone: "energy", width: 2.2 },
    ),
    rootMark(on(0), "pass"),
    rootMark(on(root), "bounce"),
    label("pass-through", on(0), { toward: [-1, -1], gap: 12 }),
    label("bounce", on(root), { toward: [1, -1], gap: 12 }),
    a !== root && point(on(a), "energy"),
    label(`[a] = ${format(a, 3)}`, on(a), { toward: [-1, 1], gap: 10 }),
  ];
});
