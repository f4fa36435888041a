import {
  add,
  addScaled,
  angularMomentum,
  centreOfMass,
  clamp,
  dot,
  kineticEnergy,
  subtract,
  totalMomentum,
  type Ball,
  type Vector,
} from "#physics";
import { ballsAt, coast, lazily, recordPair, sampleTimes, tidy } from "#kit";
import type { StickingParams } from "./declaration.ts";

const RADIUS = 0.5;
/** Metres that the fastest ball covers before the hit. */
const RUN_UP = 1.8;
/** The length of a run, in run-ups. A stuck pair needs longer, and the close view takes in only part of that. */
const LENGTH = { stuck: 6, close: 3.5, free: 3 };
/** Radians: a path with a corner this often looks like a curve. */
const SMOOTH_TURN = 0.15;
const MOST_STEPS = 100;

/** A ball that may also be turning, anticlockwise, about its own centre. */
export interface Body extends Ball {
  angle: number;
  spin: number;
}

/** The moment of inertia of a solid ball about its own centre. */
const ownInertia = ({ mass, radius }: Ball) => 0.4 * mass * radius ** 2;

export function rotated([x, y]: Vector, angle: number): number[] {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return [x * cos - y * sin, x * sin + y * cos];
}

const total = (balls: readonly Body[], amount: (ball: Body) => number) =>
  balls.reduce((sum, ball) => sum + amount(ball), 0);

export const momentumOf = (balls: readonly Body[]) => totalMomentum(balls)[0];

export const energyOf = (balls: readonly Body[]) =>
  kineticEnergy(balls) + total(balls, (ball) => (ownInertia(ball) * ball.spin ** 2) / 2);

/** The angular momentum of some of the pair, as seen from its centre of mass. */
export function angularMomentumOf(balls: readonly Body[], pair = balls): number {
  const centre = centreOfMass(pair);
  const seen = balls.map((ball) => ({ ...ball, velocity: subtract(ball.velocity, centre.velocity) }));
  return angularMomentum(seen, centre.position)[2] + total(balls, (ball) => ownInertia(ball) * ball.spin);
}

const unturned = (balls: readonly Ball[]): Body[] => balls.map((ball) => ({ ...ball, angle: 0, spin: 0 }));

/** Two balls on parallel lines, placed so that ball 1 comes from the left and they meet near x = 0. */
function approach({ m1, m2, v1i, v2i, offset }: StickingParams) {
  const runUp = RUN_UP / (Math.max(Math.abs(v1i), Math.abs(v2i)) || 1);
  const meets = v1i > v2i && Math.abs(offset) < 2 * RADIUS;
  const half = meets ? Math.sqrt(RADIUS ** 2 - offset ** 2 / 4) : 2 * RADIUS;
  const back = v1i > v2i ? runUp : 0;
  const balls = [
    { mass: m1, radius: RADIUS, position: [-half - v1i * back, 0], velocity: [v1i, 0] },
    { mass: m2, radius: RADIUS, position: [half - v2i * back, offset], velocity: [v2i, 0] },
  ];
  return { balls, runUp };
}

/** The pair as one rigid body, which keeps the momentum and the angular momentum that the balls brought. */
function lock(balls: readonly Body[]) {
  const centre = centreOfMass(balls);
  const arms = balls.map((ball) => subtract(ball.position, centre.position));
  const inertia = balls.reduce(
    (sum, ball, i) => sum + ball.mass * dot(arms[i], arms[i]) + ownInertia(ball),
    0,
  );

  return { balls, centre, arms, spin: angularMomentumOf(balls) / inertia };
}

function lockedBodies({ balls, centre, arms, spin }: ReturnType<typeof lock>, since: number): Body[] {
  const angle = spin * since;
  return balls.map((ball, index) => {
    const [x, y] = rotated(arms[index], angle);
    const position = add(addScaled(centre.position, centre.velocity, since), [x, y]);
    return { ...ball, position, velocity: addScaled(centre.velocity, [-y, x], spin), angle, spin };
  });
}

export function model(params: StickingParams) {
  const { balls, runUp } = approach(params);
  const smooth = recordPair(balls, LENGTH.free * runUp, 0);
  const meet = smooth.moments.length > 1;
  const impact = meet ? smooth.moments[1].time : runUp;
  const stuck = meet && params.surface === "sticky";
  const arriving = unturned(ballsAt(coast(balls, impact), impact));
  const pair = lock(arriving);
  const spin = stuck ? pair.spin : 0;
  const duration = stuck ? LENGTH.stuck * runUp : smooth.duration;

  const bodiesAt = (time: number) =>
    stuck && time >= impact ? lockedBodies(pair, time - impact) : unturned(ballsAt(smooth, time));
  /** The run on both sides of the impact, and then at even steps. */
  const samplesOf = (steps: number) => [
    { time: 0, bodies: bodiesAt(0) },
    { time: impact, bodies: arriving },
    ...sampleTimes(duration - impact, steps).map((since) => ({
      time: impact + since,
      bodies: bodiesAt(impact + since),
    })),
  ];
  const account = (bodies: Body[]) => ({
    momentum: tidy(momentumOf(bodies), params.m1 * params.v1i * 10),
    angular: tidy(angularMomentumOf(bodies), params.m1 * params.v1i),
    energy: energyOf(bodies),
  });
  return {
    meet,
    stuck,
    impact,
    duration,
    /** When the view begins to pull back. */
    closeUntil: Math.min(LENGTH.close * runUp, duration),
    bodiesAt,
    /** For charts and export. */
    fineSamples: lazily(() => samplesOf(MOST_STEPS)),
    /** Just enough of the run to draw its paths. */
    samples: samplesOf(clamp(Math.ceil(Math.abs(spin * (duration - impact)) / SMOOTH_TURN), 1, MOST_STEPS)),
    centre: pair.centre,
    spin,
    /** The energy of the centre of mass, which no collision can touch. */
    drift: kineticEnergy([pair.centre]),
    before: account(arriving),
    after: account(bodiesAt(impact)),
  };
}

export type Model = ReturnType<typeof model>;
