import { max } from "d3-array";
import { add, addScaled, clamp, length, subtract, unit, type Vector } from "#physics";
import {
  arrow,
  centreOfMassMark,
  line,
  polygon,
  quantity,
  sampleTimes,
  text,
  textWidth,
  tidy,
  type Drawing,
  type Table,
} from "#kit";
import { rotated, type Model } from "./model.ts";

/** Metres between the pair and the arrow that circles it. */
const CLEARANCE = 0.13;
/** Radians: past this the arrow's tail follows its head round. */
const LONGEST_SWEEP = 5.8;
/** Pixels: the head of the turning arrow, and the room for the straight one and for the mark that it moves. */
const [HEAD, DRIFT_ARROW, MARK] = [10, 24, 16];
/** Pixels that a caption needs above or below the pair. */
export const CAPTION = 24;

/** From the centre of mass to just beyond the pair's farther end, as the balls lock. */
export function pointerOf({ bodiesAt, impact, centre }: Model): number[] {
  const [one, two] = bodiesAt(impact);
  const outer = one.mass < two.mass ? one : two;
  const arm = subtract(outer.position, centre.position);
  return addScaled(arm, unit(arm), outer.radius + CLEARANCE);
}

/** The angle turned since the hit, as a wedge with an arrow round its rim. */
export function sweep(view: Table, model: Model, centre: Vector, since: number): Drawing {
  const pointer = pointerOf(model);
  const turned = model.spin * since;
  const shown = clamp(turned, -LONGEST_SWEEP, LONGEST_SWEEP);
  const head = Math.sign(shown) * Math.min(HEAD / (length(pointer) * view.scale), Math.abs(shown));
  const rim = (back: number) => view.at(add(centre, rotated(pointer, turned - back)));
  const arc = sampleTimes(shown - head, 32).map((back) => rim(head + back));
  return (
    shown !== 0 && [
      polygon([view.at(centre), rim(0), ...arc], { tone: "angular", fill: 0.14, width: 0 }),
      line(arc, { tone: "angular", width: 2.5 }),
      arrow(rim(head), rim(0), { tone: "angular" }),
    ]
  );
}

/** The two motions of the pair, above and below it. They ride along and do not turn, so that they can be read. */
export function captions(view: Table, model: Model, centre: Vector): Drawing {
  const { spin, closeUntil, impact, samples } = model;
  const pointer = pointerOf(model);
  const [x, y] = view.at(centre);
  // The spin goes on the side that its arrow sweeps.
  const side = rotated(pointer, (spin * (closeUntil - impact)) / 2)[1] < 0 ? 1 : -1;
  const reach = max(samples.slice(1), ({ bodies }) =>
    max(bodies, ({ position, radius }) => side * (position[1] - centre[1]) + radius),
  )!;
  const level = (metres: number, toward: number) => y + toward * (metres * view.scale + CAPTION / 2 + 2);
  const [spinY, driftY] = [level(length(pointer), side), level(reach + CLEARANCE, -side)];
  const drift = tidy(model.centre.velocity[0], samples[0].bodies[0].velocity[0]);
  const [turning, moving] = [
    `[ω] = ${quantity(spin, "rad/s", 3)}`,
    `centre of mass: [V] = ${quantity(drift, "m/s", 3)}`,
  ];
  const onStage = (room: number) =>
    clamp(x, view.region.x + room / 2, view.region.x + view.region.width - room / 2);
  const way = Math.sign(drift);
  const room = textWidth(moving) + MARK + Math.abs(way) * DRIFT_ARROW;
  // The key to the mark leads the words, and its arrow points the way that it goes.
  const left = onStage(room) - room / 2;
  const mark = left + 6 + (way < 0 ? DRIFT_ARROW : 0);
  return [
    text(turning, [onStage(textWidth(turning)), spinY], { tone: "angular" }),
    text(moving, [left + room - textWidth(moving), driftY], { tone: "momentum", anchor: "start" }),
    arrow([mark, driftY], [mark + way * (DRIFT_ARROW + 4), driftY], { tone: "momentum", width: 2 }),
    centreOfMassMark([mark, driftY], 5),
  ];
}
