import { pairs, sort } from "d3-array";
import { clamp } from "#physics";
import {
  arrow,
  ball,
  ballsAt,
  centredPlane,
  format,
  line,
  text,
  textWidth,
  type Drawing,
  type Run,
  type StageFrame,
  type Tone,
  type Track,
} from "#kit";
import type { CradleParams } from "./declaration.ts";
import { LARGEST_RADIUS, ROUNDING, type Model } from "./model.ts";
import { paths } from "./paths.ts";

type Scene = StageFrame<CradleParams, Model>;

/** Pixels kept clear for a heading and arrows above the row, and for two lines of numbers below. */
const [HEADING, NUMBERS] = [33, 39];

/** With more hits than this the paths are one blot, and too slow to draw. */
const MOST_HITS = 700;

/** `tall` is the height above which this stage is the one for wide screens. */
function trackOf(scene: Scene, tall: number): Track {
  const { left, right, fastest } = scene.model.bounds;
  const largest = scene.height > tall ? 34 : 18;
  const region = { x: 0, y: HEADING, width: scene.width, height: 2 * largest };
  const scale = Math.min((scene.width - 8) / (right - left), largest / LARGEST_RADIUS);
  const clearance = Math.ceil(LARGEST_RADIUS * scale);
  return {
    ...centredPlane(region, [(left + right) / 2, 0], scale),
    clearance,
    arrowScale: (1.8 * clearance) / fastest,
  };
}

/** Each ball's velocity beneath it: on one line, or two, or not at all if they would still collide. */
function velocityNumbers(
  places: number[],
  velocities: number[],
  y: number,
  { width, params: { lifted } }: Scene,
): Drawing {
  const numbers = sort(
    velocities.map(
      (v, index) =>
        ({ x: places[index], word: format(v, 2), tone: v === 0 ? "muted" : toneOf(index, lifted) }) as const,
    ),
    ({ x }) => x,
  );
  const fits = (lines: number) =>
    numbers
      .slice(lines)
      .every(({ x, word }, index) => x - numbers[index].x > textWidth(word + numbers[index].word) / 2 + 3);
  const lines = [1, 2].find(fits);
  return (
    lines !== undefined &&
    numbers.map(({ x, word, tone }, index) => {
      const margin = textWidth(word) / 2;
      return text(word, [clamp(x, margin, width - margin), y + 18 * (index % lines)], { tone });
    })
  );
}

const toneOf = (index: number, lifted: number): Tone => (index < lifted ? "one" : "two");

function row(scene: Scene, track: Track, run: Run, ghost: boolean): { marks: Drawing; numbers: Drawing } {
  const { lifted, v1i } = scene.params;
  const balls = ballsAt(run, scene.time);
  const places = balls.map(({ position }) => track.at(position)[0]);
  // Without the noise, balls that move together at 0.125 all round the same way.
  const velocities = balls.map(({ velocity: [v] }) =>
    Math.abs(v) < ROUNDING * v1i ? 0 : Number(v.toPrecision(9)),
  );
  const y = track.at([0])[1];
  const level = y - track.clearance - 9;
  const crowded = pairs(sort(places)).some(([left, right]) => right - left < 17);
  const marks = [
    line(
      [0, scene.width].map((x) => [x, y]),
      { tone: "faint", width: 1.2 },
    ),
    balls.map(({ radius }, index) => {
      const [x, tone] = [places[index], toneOf(index, lifted)];
      const half = Math.round((velocities[index] * track.arrowScale) / 2);
      return [
        ball([x, y], Math.max(Math.round(2 * radius * track.scale - 1) / 2, 1), {
          tone,
          ghost,
          name: crowded ? undefined : String(index + 1),
        }),
        track.clearance > 4 && arrow([x - half, level], [x + half, level], { tone, width: 2 }),
      ];
    }),
  ];
  return { marks, numbers: velocityNumbers(places, velocities, y + track.clearance + 13, scene) };
}

const heading = (words: string, tone: "muted" | "bad" = "muted") =>
  text(words, [2, 9], { anchor: "start", tone });

export function simulatedRow(scene: Scene): Drawing {
  const track = trackOf(scene, 240);
  const { marks, numbers } = row(scene, track, scene.model.run, false);
  return [
    scene.model.hits.length <= MOST_HITS && paths(scene, track, track.at([0])[1] + track.clearance + NUMBERS),
    scene.model.choice ? heading("The simulator, in m/s") : numbers && heading("Velocities in m/s"),
    marks,
    numbers,
  ];
}

export function chosenRow(scene: Scene): Drawing {
  const { run, catching } = scene.model.choice!;
  const { marks, numbers } = row(scene, trackOf(scene, 120), run, catching >= 0);
  return [
    catching < 0
      ? heading("Your choice")
      : heading(`Your choice: ${catching + 1} passes through ${catching + 2}`, "bad"),
    marks,
    numbers,
  ];
}
