import { closestPoint, length, subtract, type Ball, type Box } from "#physics";
import { ballsAt, format, impactTimes, lazily, record, recordPair, sampleTimes, type Run } from "#kit";
import type { BugsParams } from "./declaration.ts";
import { sceneOf, TRIALS } from "./scenes.ts";

export const MOST_FRAMES = 6000;

/** The clear space between ball 1 and what it is aimed at. It is negative in an overlap. */
function gapOf([one, two]: readonly Ball[], box?: Box): number {
  if (box) return length(subtract(one.position, closestPoint(one.position, box))) - one.radius;
  return length(subtract(one.position, two.position)) - one.radius - two.radius;
}

/** The angle between ball 2's path and the x axis, in degrees. */
export function angleOf(balls: readonly Ball[]): number {
  const [x, y] = balls[1].velocity;
  return (Math.atan2(Math.abs(y), x) * 180) / Math.PI;
}

/** `[time, gap]` */
function gapsOf(run: Run, box?: Box): number[][] {
  const times = [...sampleTimes(run.duration), ...impactTimes(run).slice(0, 100)].sort((a, b) => a - b);
  return times.map((time) => [time, gapOf(ballsAt(run, time), box)]);
}

function lane(run: Run, box?: Box) {
  return {
    run,
    hits: run.moments.length - 1,
    after: ballsAt(run, run.duration),
    gaps: lazily(() => gapsOf(run, box)),
  };
}

export function model(params: BugsParams) {
  const trial = TRIALS[params.bug];
  const scene = sceneOf(params);
  const duration = (trial.finish - params.x1) / params.v1x;
  if (trial.stepped && duration * params.fps > MOST_FRAMES)
    throw new Error(
      `That run would take ${format(duration * params.fps, 3)} frames, and the most is ${MOST_FRAMES}. Lower the frame rate, start nearer or raise the speed.`,
    );
  return {
    params,
    trial,
    scene,
    duration,
    broken: lane(trial.resolver(scene, duration, params.fps), trial.box),
    correct: lane(
      trial.box ? record(scene, duration) : recordPair(scene.balls, duration, scene.restitution),
      trial.box,
    ),
  };
}

export type Model = ReturnType<typeof model>;
export type Side = "broken" | "correct";
export type Lane = Model[Side];

/** The moment to draw. Where the broken resolver goes frame by frame, both sides are shown at its frames. */
export const shownTime = ({ trial, params: { fps } }: Model, time: number) =>
  trial.stepped ? Math.floor(time * fps + 1e-9) / fps : time;

/** The deepest overlap up to a time, with rounding at a contact left out. */
export function deepest({ gaps }: Lane, until = Infinity): number {
  const depth = Math.max(...gaps().map(([time, gap]) => (time <= until ? -gap : 0)));
  return depth > 1e-9 ? depth : 0;
}
