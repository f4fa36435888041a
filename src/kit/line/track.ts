import { max } from "d3-array";
import type { Ball } from "#physics";
import { numberedBall } from "../draw/balls.ts";
import type { Drawing, Rect } from "../draw/mark.ts";
import { centredPlane, inset, type Plane } from "../draw/plane.ts";
import { arrow, line, lines } from "../draw/shapes.ts";
import { DOWN, label, UP } from "../draw/text.ts";
import { ballTone } from "../draw/tone.ts";
import type { Stage } from "../figure.ts";
import { quantity, tidy } from "../format.ts";
import { ballsAt, boundsOf, type Run } from "../run.ts";

/** A level rail through the middle of a region, with room for the balls' arrows above and below. */
export interface Track extends Plane {
  /** Pixels of arrow per m/s. */
  arrowScale: number;
  /** The largest ball's radius, in pixels. */
  clearance: number;
}

/** The track on which all of these runs stay in view from start to finish. `perSpeed` asks for a scale of arrow. */
export function fitTrack(region: Rect, runs: readonly Run[], largestRadius = 26, perSpeed?: number): Track {
  const { left: low, right: high, fastest, largest: radius } = boundsOf(runs);
  const longestArrow = perSpeed
    ? Math.min(perSpeed * fastest, region.width / 4)
    : Math.min(64, region.width / 9);
  const scale = Math.min(
    (region.width - 2 * Math.max(longestArrow - 4, 4)) / (high - low),
    largestRadius / radius,
  );
  const arrowScale = longestArrow / (fastest || 1);
  return { ...centredPlane(region, [(low + high) / 2, 0], scale), arrowScale, clearance: radius * scale };
}

/** The rail, with a tick each metre. `shift` slides the ticks along, as a moving observer sees them. */
export function rail(track: Track, shift = 0): Drawing {
  const spacing = 10 ** Math.max(0, Math.ceil(Math.log10(12 / track.scale)));
  const first = Math.ceil((track.x[0] - shift) / spacing);
  const ticks = Array.from({ length: Math.floor((track.x[1] - shift) / spacing) - first + 1 }, (_, index) => {
    const [x, y] = track.at([(first + index) * spacing + shift]);
    return [
      [x, y - 3],
      [x, y + 3],
    ];
  });
  return [
    line(
      track.x.map((x) => track.at([x])),
      { tone: "faint", width: 1.2 },
    ),
    lines(ticks, { tone: "faint", width: 1.2 }),
  ];
}

export interface TrackStyle {
  ghost?: boolean;
  opacity?: number;
  /** Velocity arrows, ball 1's above the rail and ball 2's below. With `labelled`, they carry their values. */
  arrows?: false | "plain" | "labelled";
}

/** Ball 1 and ball 2 on the track. */
export function trackBalls(
  track: Track,
  balls: readonly Ball[],
  { ghost, opacity, arrows = "labelled" }: TrackStyle = {},
): Drawing {
  const fastest = max(balls, (ball) => Math.abs(ball.velocity[0]))!;
  const crossing = Math.abs(balls[0].position[0] - balls[1].position[0]) * track.scale < 13;
  return balls.map(({ position, radius, velocity }, index) => {
    const [tone, toward] = [ballTone(index + 1), index === 0 ? UP : DOWN];
    const [x, y] = track.at(position);
    const level = y + toward[1] * (track.clearance + 9);
    const reach = velocity[0] * track.arrowScale;
    const speed = quantity(tidy(velocity[0], fastest), "m/s", 3);
    return [
      numberedBall([x, y], radius * track.scale, index, { ghost, opacity, ...(crossing && { name: "" }) }),
      arrows && arrow([x, level], [x + reach, level], { tone, width: 2 }),
      arrows === "labelled" && label(speed, [x + reach / 2, level], { toward, gap: 7, tone }),
    ];
  });
}

/** A panel that just plays a run on the track. */
export function trackPanel<M>(runOf: (model: M) => Run, title = "The track"): Stage<unknown, M> {
  return {
    kind: "stage",
    title,
    height: [108, 124],
    setup: true,
    draw(frame) {
      const run = runOf(frame.model);
      const track = fitTrack(inset(frame, 0, 4), [run], frame.height < 120 ? 18 : 26);
      return [rail(track), trackBalls(track, ballsAt(run, frame.time))];
    },
  };
}
