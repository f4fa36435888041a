import { add, addScaled, centreOfMass, clamp, length, subtract, unit, type Vector } from "#physics";
import {
  arrowTips,
  ballTone,
  centreOfMassMark,
  covers,
  extentsOf,
  fittedPlane,
  inset,
  label,
  line,
  lines,
  meter,
  named,
  numberedBall,
  outline,
  pixel,
  quantity,
  readout,
  table,
  text,
  tidy,
  velocityArrow,
  type Drawing,
  type Frame,
  type Marks,
  type StageFrame,
  type Table,
} from "#kit";
import type { StickingParams } from "./declaration.ts";
import { type Body, type Model } from "./model.ts";
import { CAPTION, captions, pointerOf, sweep } from "./turning.ts";

type Scene = StageFrame<StickingParams, Model>;

/** Metres: the length of the fastest starting arrow. */
const ARROW = 1;

function fit(scene: Scene): Table {
  const { closeUntil, duration, bodiesAt } = scene.steady;
  const until = clamp(scene.time, closeUntil, duration);
  const samples = [...scene.steady.samples.filter(({ time }) => time < until), { bodies: bodiesAt(until) }];
  const bodies = (scene.asking ? samples.slice(0, 2) : samples).flatMap((sample) => sample.bodies);
  const pace = Math.max(...samples[0].bodies.map((body) => length(body.velocity))) || 1;
  // A locked pair carries no arrows.
  const free = scene.steady.stuck ? samples.slice(0, 2).flatMap((sample) => sample.bodies) : bodies;
  const tips = arrowTips(free, ARROW / pace);
  // Leave room to drag ball 2 to either side of ball 1.
  const lanes = [-1.1, 1.1].map((y) => [samples[0].bodies[0].position[0], y]);
  const turns = scene.steady.stuck && !scene.asking;
  const radius = length(pointerOf(scene.steady));
  const circles = (turns ? [samples[1], samples.at(-1)!] : []).map(({ bodies }) => ({
    position: centreOfMass(bodies).position,
    radius,
  }));
  const plane = fittedPlane(inset(scene, turns ? CAPTION : 6, 6), [
    ...extentsOf([...bodies, ...circles]),
    ...tips,
    ...lanes,
  ]);
  return { ...plane, arrowScale: (ARROW * plane.scale) / pace };
}

/** Pixels from the centre of mass at which a ball's number is clear of its mark. */
const CLEAR = 13;

/** The number is painted on, as on a pool ball, so it shows whether the ball itself turns. */
function paintedBall(view: Table, { position, radius, angle }: Body, index: number, mark?: Vector): Drawing {
  const [centre, size] = [view.at(position), radius * view.scale];
  if (size < 6) return numberedBall(centre, size, index);
  // The centre of mass can lie under a heavy ball's number, which then steps aside.
  const away = mark && subtract(centre, view.at(mark));
  const step = away ? clamp(CLEAR - length(away), 0, Math.max(0, size - 6)) : 0;
  const at = away ? addScaled(centre, length(away) > 0 ? unit(away) : [1, 0], step) : centre;
  const number = text(String(index + 1), at, { tone: "paper", look: "bare" });
  const transform = angle ? `rotate(${[(-angle * 180) / Math.PI, ...at].map(pixel).join(" ")})` : undefined;
  return [
    numberedBall(centre, size, index, { name: "" }),
    { ...number, attributes: { ...number.attributes, transform } },
  ];
}

/** The lines that the balls arrive along, and the gap between them. */
function offsetGuide(view: Table, [one, two]: readonly Body[]): Drawing {
  const x = one.position[0] + 1.3 * one.radius;
  const [low, high] = [one, two].map(({ position }) => view.at([x, position[1]]));
  const caps = [low, high].map((end) => [-4, 4].map((out) => add(end, [out, 0])));
  return (
    length(subtract(high, low)) > 3 && [
      lines(
        [
          [low, view.at(one.position)],
          [high, view.at(two.position)],
        ],
        { tone: "faint", width: 1 },
      ),
      lines([[low, high], ...caps], { tone: "muted", width: 1 }),
      label("offset", high, { toward: subtract(high, low), gap: 5, tone: "muted" }),
    ]
  );
}

export function stage(scene: Scene): Marks<StickingParams> {
  const { model, time, asking } = scene;
  const view = fit(scene);
  const [start, now] = [model.samples[0].bodies, model.bodiesAt(time)];
  const past = [...model.samples.filter((sample) => sample.time < time).map((sample) => sample.bodies), now];
  const centre = centreOfMass(now);
  const locked = model.stuck && time >= model.impact;

  return [
    !asking &&
      line(
        [start, now].map((bodies) => view.at(centreOfMass(bodies).position)),
        { tone: "muted", dash: "dotted" },
      ),
    start.map((body, index) => [
      outline(view, body, index),
      line(
        past.map((bodies) => view.at(bodies[index].position)),
        { tone: ballTone(index + 1), opacity: 0.4, avoid: false },
      ),
    ]),
    offsetGuide(view, start),
    // A ball that waited has its outline there already, and a pair that stays put would cover both.
    model.meet &&
      time >= model.impact &&
      model.samples[1].bodies.map(
        (body, index) =>
          body.velocity[0] !== 0 && !(locked && model.centre.velocity[0] === 0) && outline(view, body, index),
      ),
    locked && sweep(view, model, centre.position, time - model.impact),
    now.map((body, index) => paintedBall(view, body, index, asking ? undefined : centre.position)),
    !locked && now.map((body, index) => velocityArrow(view, body, { tone: ballTone(index + 1) })),
    locked
      ? captions(view, model, centre.position)
      : time > model.impact &&
        label("centre of mass", view.at(centre.position), { toward: [0, 1], tone: "muted", optional: true }),
    !asking && centreOfMassMark(view.at(centre.position), 5),
    {
      handle: "Offset of ball 2",
      at: view.at(start[1].position),
      // A ring on a passing ball would look like part of it.
      bare: time > 0 && covers(view, now, view.at(start[1].position)),
      tone: "two",
      along: "y",
      rewinds: true,
      drag: (to) => ({ offset: view.invert(to)[1] }),
    },
  ];
}

/** Where the starting energy is at this moment. */
export function budget({ model, time }: Frame<StickingParams, Model>) {
  const { before, after, drift, impact, stuck } = model;
  const { energy } = time < impact ? before : after;
  const shares = [
    ["Moving as a whole", drift, "muted"],
    [time < impact ? "Closing in" : stuck ? "Turning" : "Sliding past", energy - drift, "energy"],
    ["Lost as heat", before.energy - energy, "bad"],
  ] as const;
  return shares.map(([label, amount, tone]) =>
    meter({
      label,
      tone,
      share: amount / before.energy,
      reading: quantity(tidy(amount, before.energy), "J", 3),
    }),
  );
}

export function ledger({ model: { before, after, spin } }: Frame<StickingParams, Model>) {
  const rows = [
    ["Momentum [p]", "kg·m/s", "momentum"],
    ["Angular momentum [L]", "kg·m²/s", "angular"],
    ["Energy [K]", "J", "energy"],
  ] as const;
  return table(
    ["", "Before", "After"],
    [
      ...rows.map(([title, unit, name]) => [named(title, unit), before[name], readout(name, after[name])]),
      [named("Spin [ω]", "rad/s"), 0, readout("spin", spin)],
    ],
  );
}
