import { centreOfMass } from "#physics";
import {
  arrow,
  ballsAt,
  ballTone,
  centreOfMassMark,
  dot,
  fitTrack,
  format,
  inset,
  label,
  line,
  named,
  quantity,
  rail,
  readout,
  RIGHT,
  roundUp,
  table,
  text,
  trackBalls,
  type Drawing,
  type Frame,
  type Marks,
  type StageFrame,
} from "#kit";
import type { HeadOnParams } from "./declaration.ts";
import type { Model } from "./model.ts";

type Scene = StageFrame<HeadOnParams, Model>;

/** The height of the "before" strip and of the "after" strip. */
const STRIP = 56;
/** The end of the velocity sliders, in m/s. */
const USUAL = 15;
const BALLS = [1, 2] as const;

/** Each ball's arrows start from one fixed place, so they can be grabbed while the balls move. */
function arrowLayout({ width, steady, asking }: Scene) {
  const known = [steady.before, steady.guess, steady.after].flatMap(({ velocities }) =>
    velocities.map(Math.abs),
  );
  // While a guess is awaited, leave room for any answer without hinting at the real one.
  const room = asking ? [3 * Math.max(...steady.before.velocities.map(Math.abs))] : [];
  // Everyday speeds share one scale, so that an arrow stays where it was let go.
  const fastest = Math.max(...known, ...room);
  const scale =
    (width / 4 - 12) / (fastest > USUAL / 20 && fastest <= USUAL ? USUAL : roundUp(1.1 * fastest));
  const origin = (ball: number) => width * (ball === 1 ? 0.25 : 0.75);
  return {
    scale,
    origin,
    tip: (ball: number, velocity: number) => origin(ball) + velocity * scale,
    velocityAt: (ball: number, x: number) => (x - origin(ball)) / scale,
  };
}

function strips(scene: Scene): Marks<HeadOnParams> {
  const { width, height, model, predicting, asking } = scene;
  const { origin, tip, velocityAt } = arrowLayout(scene);
  const [top, bottom] = [STRIP - 18, height - STRIP + 16];

  const velocityArrow = (ball: number, velocity: number, y: number, faded = false): Drawing => [
    arrow([origin(ball), y], [tip(ball, velocity), y], {
      tone: ballTone(ball),
      width: 3,
      opacity: faded ? 0.45 : 1,
    }),
    dot([origin(ball), y], ballTone(ball), 4),
  ];
  const handle = (
    name: string,
    param: keyof HeadOnParams,
    ball: number,
    velocity: number,
    y: number,
  ): Marks<HeadOnParams> => ({
    handle: name,
    at: [tip(ball, velocity), y],
    tone: ballTone(ball),
    along: "x",
    drag: ([x]) => ({ [param]: velocityAt(ball, x) }),
  });

  return [
    [STRIP, height - STRIP].map((y) =>
      line(
        [
          [0, y],
          [width, y],
        ],
        { tone: "grid", width: 1 },
      ),
    ),
    width >= 480 && [
      text("Before", [0, 12], { anchor: "start", tone: "muted" }),
      text("After", [0, height - 12], { anchor: "start", tone: "muted" }),
    ],
    BALLS.map((ball) => {
      const [before, after, guess] = [model.before, model.after, model.guess].map(
        ({ velocities }) => velocities[ball - 1],
      );
      const result = asking
        ? `guess ${quantity(guess, "m/s", 3)}`
        : `[v${ball}f] = ${quantity(after, "m/s")}`;
      return [
        text(`[v${ball}i] = ${quantity(before, "m/s")}`, [origin(ball), 12]),
        velocityArrow(ball, before, top),
        handle(`Velocity of ball ${ball} before`, `v${ball}i`, ball, before, top),
        !asking && velocityArrow(ball, after, predicting ? bottom + 9 : bottom),
        predicting && [
          velocityArrow(ball, guess, bottom - 3, !asking),
          handle(`Your guess for ball ${ball}`, `guess${ball}`, ball, guess, bottom - 3),
        ],
        text(result, [origin(ball), height - 13]),
      ];
    }),
  ];
}

export function stage(scene: Scene): Marks<HeadOnParams> {
  const { model, time, asking } = scene;
  const region = inset(scene, STRIP, 0, STRIP + 20);
  const track = fitTrack(region, [model.run], scene.width < 600 ? 22 : 30, arrowLayout(scene).scale);
  const balls = ballsAt(model.run, time);
  const centre = [track.at(centreOfMass(balls).position)[0], region.y + region.height + 7];
  return [
    strips(scene),
    rail(track),
    !asking && line([track.at(centreOfMass(balls).position), centre], { tone: "faint", dash: "dotted" }),
    trackBalls(track, balls, { arrows: "plain" }),
    !asking && [
      centreOfMassMark(centre),
      label("centre of mass", centre, { toward: RIGHT, gap: 10, tone: "muted" }),
    ],
  ];
}

export function ledger({ model, predicting }: Frame<HeadOnParams, Model>) {
  const { before, after, guess } = model;
  const guessed = <T>(cell: T) => (predicting ? [cell] : []);
  return table(
    ["", "Before", "After", ...guessed("Guess")],
    [
      ...BALLS.map((ball) => [
        named(`Velocity [v${ball}]`, "m/s"),
        before.velocities[ball - 1],
        readout(`v${ball}f`, after.velocities[ball - 1]),
        ...guessed(format(guess.velocities[ball - 1])),
      ]),
      [
        named("Momentum [p]", "kg·m/s"),
        before.momentum,
        readout("momentum", after.momentum),
        ...guessed(guess.momentum),
      ],
      [named("Energy [K]", "J"), before.energy, readout("energy", after.energy), ...guessed(guess.energy)],
    ],
  );
}
