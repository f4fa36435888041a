import { pairs } from "d3-array";
import { centreOfMass, type Ball } from "#physics";
import {
  ballsAt,
  centreOfMassMark,
  fitTrack,
  inset,
  label,
  LEFT,
  lines,
  rail,
  RIGHT,
  text,
  trackBalls,
  type Drawing,
  type Run,
  type StageFrame,
  type Track,
} from "#kit";
import type { FramesParams } from "./declaration.ts";
import { enlarged } from "./enlarge.ts";
import { glidingObserver, groundShift, seenFrom, type Model } from "./model.ts";

/** Pixels: above each lane for its name, and below both for the centre of mass that they share. */
const [TITLE, FOOT] = [16, 24];

/** Pixels. A smaller ball would have no room for its number. */
const LEAST_RADIUS = 8;

/** Pixels: how far a speed's label reaches to each side, and the room that it takes with its arrow. */
const [HALF_LABEL, LABEL_ROOM] = [34, 36];

/** The heights at which a vertical line must break off and resume, to pass behind a lane's speeds. */
function breaks(x: number, track: Track, balls: readonly Ball[]): number[] {
  return balls.flatMap(({ position, velocity }, index) => {
    const [ballX, y] = track.at(position);
    if (Math.abs(ballX + (velocity[0] * track.arrowScale) / 2 - x) > HALF_LABEL) return [];
    const from = index ? y + track.clearance : y - track.clearance - LABEL_ROOM;
    return [from, from + LABEL_ROOM];
  });
}

/** Both roots, through the eyes of the observer. */
export function tracks(frame: StageFrame<FramesParams, Model>): Drawing {
  const { model, time, width, height, asking } = frame;
  const observer = glidingObserver(frame);
  const riding = model.riding && model.meet && !asking;
  const laneHeight = (height - FOOT) / 2;
  const fit = (runs: readonly Run[], lane: number) => {
    const region = inset({ y: lane * laneHeight, width, height: laneHeight }, TITLE, 4, 0);
    return fitTrack(region, runs, region.height / 2 - LABEL_ROOM);
  };
  const seen = [model.solid, model.ghostly].map((run) => seenFrom(run, observer));
  // A fast observer needs a long track, on which balls drawn to scale would be specks.
  const smallest = Math.min(...seen[0].moments[0].balls.map((ball) => ball.radius));
  const growth = Math.max(1, LEAST_RADIUS / (smallest * fit(seen, 0).scale));
  const runs = seen.map((run) => enlarged(run, growth));
  const lanes = [
    { name: "The bounce", fromCentre: "turn back", ghost: false },
    { name: "The pass-through", fromCentre: "carry on", ghost: true },
  ].map((lane, index) => ({
    ...lane,
    track: fit(runs, index),
    balls: ballsAt(runs[index], time),
    titleY: index * laneHeight + 9,
  }));
  const [x, top] = lanes[0].track.at(centreOfMass(lanes[0].balls).position);
  const centre = [x, height - FOOT / 2];
  const gaps = lanes.flatMap(({ track, balls }) => breaks(x, track, balls)).filter((y) => y > top);
  const ends = [top, ...gaps, centre[1]].map((y) => [x, y]);

  return [
    lines(
      pairs(ends).filter((_, index) => index % 2 === 0),
      { tone: "muted", dash: "dotted", avoid: false },
    ),
    lanes.map(({ name, fromCentre, ghost, track, balls, titleY }) => [
      text(riding ? `${name}: ${fromCentre}` : name, [0, titleY], { anchor: "start", look: "strong" }),
      rail(track, groundShift(model.solid, observer, time)),
      trackBalls(track, balls, { ghost }),
    ]),
    centreOfMassMark(centre),
    label("centre of mass", centre, {
      toward: centre[0] > width - 110 ? LEFT : RIGHT,
      gap: 10,
      tone: "muted",
    }),
  ];
}
