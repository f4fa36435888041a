import { max } from "d3-array";
import { centreOfMass, clamp } from "#physics";
import {
  arrow,
  ballTone,
  centredPlane,
  DOWN,
  inset,
  label,
  numberedBall,
  quantity,
  rail,
  text,
  textWidth,
  UP,
  type Drawing,
  type StageFrame,
  type Track,
} from "#kit";
import type { ContactParams } from "./declaration.ts";
import type { Model } from "./model.ts";
import { REACH, stateAt, type State } from "./motion.ts";

type Scene = StageFrame<ContactParams, Model>;

/** Pixels per metre. Any smaller and the squash is hard to see, so the view travels with the balls instead. */
const SMALLEST_SCALE = 36;
/** A ball flattens to this share of its width, and beyond that sinks into the other. */
const FLATTEST = 0.55;
/** Pixels above and below the balls, for a velocity arrow and its value. */
const HEADROOM = 36;

const bulge = (flattening: number) => flattening ** -0.3;

function flatteningOf({ fate }: Model, overlap: number): number {
  return fate === "pass" ? 1 : Math.max(1 - overlap / REACH, FLATTEST);
}

/** The peak force runs from newtons to tens of thousands, so its arrow grows by the same step for each tenfold. */
const peakShare = (newtons: number) => clamp(0.1 + 0.22 * Math.log10(newtons), 0.2, 1);

const centreOf = ({ balls }: State) => centreOfMass(balls).position[0];

/** The closest view that holds the whole run, and how far it has travelled by now. */
function camera(scene: Scene, now: State): { track: Track; travelling: boolean; shift: number } {
  const { model, width, height } = scene;
  const ends = [model.before, model.after];
  const tallest = max(now.balls, ({ radius }) => radius)! * bulge(flatteningOf(model, model.deepest));
  const longestArrow = Math.min(72, width / 7);
  const fit = (origin: (state: State) => number) => {
    const edges = ends.flatMap((state) =>
      state.balls.flatMap(({ position, radius }) =>
        [-radius, radius].map((r) => position[0] + r - origin(state)),
      ),
    );
    const [low, high] = [Math.min(...edges), Math.max(...edges)];
    const scale = Math.min((width - 2 * longestArrow) / (high - low), (height / 2 - HEADROOM) / tallest);
    return { middle: (low + high) / 2, scale };
  };
  const fixed = fit(() => 0);
  const travelling = fixed.scale < SMALLEST_SCALE;
  const { middle, scale } = travelling ? fit(centreOf) : fixed;
  const fastest = max(ends.flatMap(({ velocities }) => velocities.map(Math.abs))) || 1;
  const plane = centredPlane(inset(scene, 0), [middle, 0], scale);
  return {
    track: { ...plane, arrowScale: longestArrow / fastest, clearance: tallest * scale },
    travelling,
    shift: travelling ? centreOf(now) : 0,
  };
}

export function track(scene: Scene): Drawing {
  const { model, params, time, width, height, asking } = scene;
  const now = stateAt(model, time);
  const { track, travelling, shift } = camera(scene, now);
  const ghost = model.fate === "pass" && !asking;
  const flattening = flatteningOf(model, now.overlap);
  const sinking = !ghost && clamp(1 - Math.abs(now.d) / REACH / FLATTEST, 0, 1);
  const namesClear = Math.abs(now.d) * track.scale > 13;
  const centres = now.balls.map(({ position }) => track.at([position[0] - shift]));
  const halfWidths = now.balls.map(({ radius }) => radius * track.scale * flattening);

  const body = (index: number) =>
    numberedBall(centres[index], halfWidths[index], index, {
      ...(!namesClear && { name: "" }),
      radiusY: now.balls[index].radius * track.scale * bulge(flattening),
      ghost,
      opacity: sinking ? 1 - 0.4 * sinking : undefined,
    });

  const velocity = (index: number) => {
    const [tone, toward] = [ballTone(index + 1), index === 0 ? UP : DOWN];
    const [x, y] = centres[index];
    const level = y + toward[1] * (track.clearance + 9);
    const reach = now.velocities[index] * track.arrowScale;
    return [
      arrow([x, level], [x + reach, level], { tone, width: 2, avoid: false }),
      label(quantity(now.velocities[index], "m/s", 3), [x + reach / 2, level], { toward, gap: 5, tone }),
    ];
  };

  const force = (index: number) => {
    const [tone, sign] = [ballTone(index + 1), Math.sign(now.forces[index])];
    const tail = sign * max(centres, ([x], i) => sign * x + halfWidths[i])! + sign * 3;
    const peak = params.k * model.deepest;
    const reach = (now.forces[index] / peak) * peakShare(peak) * Math.min(130, width / 5);
    const y = centres[index][1];
    const value = quantity(now.forces[index], "N", 3);
    const room = Math.max(textWidth(value), textWidth("force")) + 2;
    const x = sign < 0 ? Math.max(tail - 4, room) : Math.min(tail + 4, width - room);
    const beside = { anchor: sign < 0 ? "end" : "start", tone } as const;
    return [
      arrow([tail, y], [tail + reach, y], { tone, width: 4.5, avoid: false }),
      text("force", [x, y - 17], beside),
      text(value, [x, y + 17], beside),
    ];
  };

  return [
    rail(track, -shift),
    travelling && text("view follows", [0, height - 10], { anchor: "start", tone: "muted", look: "tick" }),
    [0, 1].map(body),
    [0, 1].map(velocity),
    now.overlap > 0 && [0, 1].map(force),
  ];
}
