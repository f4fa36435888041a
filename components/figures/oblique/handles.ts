import { tickStep } from "d3-array";
import { addScaled, length, subtract, unit, type Ball, type Vector } from "#physics";
import { ballTone, velocityHandle, type Frame, type Handle, type Table } from "#kit";
import type { ObliqueParams } from "./declaration.ts";
import type { Model } from "./model.ts";

/** Pixels between two handles that a finger can tell apart. */
const CLEAR = 26;

const rounded = (point: Vector, step: number) =>
  point.map((value) => Number((Math.round(value / step) * step).toPrecision(12)));

/** The round place nearest `wanted` for a ball, unless that is inside the other, which stops it at contact. */
export function freePlace(wanted: Vector, step: number, ball: Ball, other: Ball): number[] {
  const reach = ball.radius + other.radius;
  const place = rounded(wanted, step);
  if (length(subtract(place, other.position)) >= reach) return place;
  const out = subtract(wanted, other.position);
  const touching = addScaled(
    other.position,
    unit(length(out) ? out : subtract(ball.position, other.position)),
    reach,
  );
  return rounded(touching, tickStep(0, reach / 1e4, 1));
}

export function startHandles(
  table: Table,
  { model: { start }, isLocked }: Frame<ObliqueParams, Model>,
  covered: readonly boolean[],
): Handle<ObliqueParams>[] {
  return start.flatMap((ball, index) => {
    const [name, other] = [index ? 2 : 1, start[1 - index]] as const;
    const aim = velocityHandle<ObliqueParams>(table, `Starting velocity of ball ${name}`, ball, ([x, y]) => ({
      [`v${name}x`]: x,
      [`v${name}y`]: y,
    }));
    const [centre, tip, bare] = [table.at(ball.position), aim.at, covered[index]];
    // A short arrow ends near the centre, so the ball is then held by the rim behind it.
    const aimable = !isLocked(`v${name}x`) || !isLocked(`v${name}y`);
    const crowded = aimable && length(subtract(tip, centre)) < CLEAR;
    const behind = unit(subtract(centre, length(ball.velocity) > 0 ? tip : table.at(other.position)));
    const grip = crowded ? Math.max(CLEAR, ball.radius * table.scale) : 0;
    return [
      {
        handle: `Starting place of ball ${name}`,
        at: addScaled(centre, behind, grip),
        tone: ballTone(name),
        rewinds: true,
        exact: true,
        bare,
        drag(to) {
          const wanted = table.invert(addScaled(to, behind, -grip));
          const [x, y] = freePlace(wanted, tickStep(0, 2 / table.scale, 1), ball, other);
          return { [`x${name}`]: x, [`y${name}`]: y };
        },
      },
      { ...aim, tone: crowded ? "ink" : ballTone(name), bare },
    ];
  });
}

export function guessHandles(table: Table, { guess }: Model): Handle<ObliqueParams>[] {
  return guess.map((ball, index) => ({
    ...velocityHandle<ObliqueParams>(table, `Your guess for ball ${index + 1}`, ball, ([x, y]) => ({
      [`guess${index + 1}x`]: x,
      [`guess${index + 1}y`]: y,
    })),
    tone: ballTone(index + 1),
  }));
}
