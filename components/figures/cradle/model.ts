import { max, range } from "d3-array";
import { kineticEnergy, totalMomentum, type Ball } from "#physics";
import { ballsAt, boundsOf, record, type Run } from "#kit";
import { cornersOf, hitsOf } from "./corners.ts";
import { hasFamily, type CradleParams } from "./declaration.ts";
import { familyOf } from "./family.ts";

export const LARGEST_RADIUS = 0.5;
/** Metres: the run-up, how far the fastest ball goes after the last hit, and how far any may stray from the row. */
const [RUN_UP, RUN_OUT, FARTHEST] = [1.5, 1.8, 6];
/** Collisions to allow beyond the one that each lifted ball needs for each resting ball. */
const SPARE_COLLISIONS = 1600;
/** Metres at the starting speed. An inelastic collapse has hundreds of hits within this, where no picture can part them. */
const BLUR = 2e-3;
/** A share of the starting speed below which a velocity, or a difference of two, is only rounding. */
export const ROUNDING = 1e-9;

function rowOf({ balls, lifted, m1, m2, taper, v1i, gap }: CradleParams): Ball[] {
  const masses = range(balls).map((index) => (index < lifted ? m1 : m2 * taper ** (index - lifted)));
  const heaviest = max(masses)!;
  let edge = 0;
  return masses.map((mass, index) => {
    const radius = LARGEST_RADIUS * Math.max(Math.cbrt(mass / heaviest), 0.55);
    const centre = edge + (index === lifted ? RUN_UP : gap) + radius;
    edge = centre + radius;
    return { mass, radius, position: [centre], velocity: [index < lifted ? v1i : 0] };
  });
}

const velocitiesOf = (balls: readonly Ball[]) => balls.map((ball) => ball.velocity[0]);
const fastestOf = (balls: readonly Ball[]) =>
  balls.reduce((fastest, ball) => Math.max(fastest, Math.abs(ball.velocity[0])), 0);

/** Ends a run soon after its last collision, or sooner if a ball would stray too far to draw. */
function trimmed({ moments, duration }: Run, farthest: number): Run {
  const [start, last] = [moments[0].balls, moments.at(-1)!];
  const [left, right] = [start[0].position[0] - farthest, start.at(-1)!.position[0] + farthest];
  let end = Math.min(duration, last.time + RUN_OUT / fastestOf(last.balls));
  const timeToLeave = ({ position, velocity }: Ball) =>
    Math.abs(((velocity[0] < 0 ? left : right) - position[0]) / velocity[0]);
  moments.forEach(({ time, balls }, index) => {
    // The balls keep their order, so one at an end is the first to leave.
    const exit = time + Math.min(timeToLeave(balls[0]), timeToLeave(balls.at(-1)!));
    if (exit < (moments[index + 1]?.time ?? Infinity)) end = Math.min(end, exit);
  });
  return { duration: end, moments: moments.filter((moment) => moment.time <= end) };
}

function runOf(params: CradleParams): Run {
  const most = SPARE_COLLISIONS + params.lifted * Math.max(params.balls - params.lifted, 0);
  const farthest = FARTHEST + params.balls * params.gap;
  const horizon = (10 * farthest) / params.v1i;
  const blur = params.e < 1 ? BLUR / params.v1i : 0;
  try {
    return trimmed(record({ balls: rowOf(params), restitution: params.e }, horizon, most, blur), farthest);
  } catch (cause) {
    throw new RangeError("These masses and gaps are too far apart in size to simulate together.", { cause });
  }
}

function summary(balls: readonly Ball[], speed: number) {
  const velocities = velocitiesOf(balls).map((v) => (Math.abs(v) < ROUNDING * speed ? 0 : v));
  return {
    velocities,
    momentum: totalMomentum(balls)[0],
    energy: kineticEnergy(balls),
    /** The first ball that is catching the next one, or −1. */
    catching: velocities.findIndex((v, index) => v - velocities[index + 1] > ROUNDING * speed),
  };
}

/** No resolver gives the other outcomes in the family, so the balls simply coast away from the first hit. */
function leavingAt(run: Run, velocities: number[]): Run {
  const [start, hit = start] = run.moments;
  const balls = hit.balls.map((ball, index) => ({ ...ball, velocity: [velocities[index]] }));
  return { ...run, moments: [start, { ...hit, balls }] };
}

function choiceOf(simulated: Run, { angle, v1i }: CradleParams) {
  const family = familyOf(simulated.moments[0].balls);
  const run = leavingAt(simulated, family.velocitiesAt(angle));
  const alternatives = range(0, 360, 15).map((each) => leavingAt(simulated, family.velocitiesAt(each)));
  return { family, run, alternatives, ...summary(run.moments[1].balls, v1i) };
}

export function model(params: CradleParams) {
  const run = runOf(params);
  const choice = hasFamily(params) ? choiceOf(run, params) : undefined;
  return {
    run,
    choice,
    lifted: params.lifted,
    corners: cornersOf(run),
    hits: hitsOf(run),
    // Room for the whole family, so that the picture holds still as the choice changes.
    bounds: boundsOf([run, ...(choice?.alternatives ?? [])]),
    collisions: run.moments.reduce((sum, moment) => sum + moment.contacts.length, 0),
    before: summary(run.moments[0].balls, params.v1i),
    after: summary(ballsAt(run, run.duration), params.v1i),
  };
}

export type Model = ReturnType<typeof model>;
