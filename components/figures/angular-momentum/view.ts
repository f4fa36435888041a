import { pairs } from "d3-array";
import {
  add,
  addScaled,
  cross,
  dot as dotProduct,
  length,
  scale,
  subtract,
  unit,
  type Vector,
} from "#physics";
import {
  arrow,
  ballsAt,
  ballTone,
  dot,
  fitTable,
  format,
  formatVector,
  inset,
  label,
  line,
  lineAcross,
  lines,
  named,
  outline,
  quantity,
  readout,
  table,
  tableBalls,
  text,
  textWidth,
  tidy,
  trails,
  type Drawing,
  type Frame,
  type Marks,
  type StageFrame,
  type Table,
} from "#kit";
import type { AngularParams } from "./declaration.ts";
import type { Model } from "./model.ts";

type Scene = StageFrame<AngularParams, Model>;

export const UNIT = "kg·m²/s";
const HEADLINE = 42;

/** One triangle for each ball and each tick so far. The latest is still growing. */
function fans(top: Table, { model: { run, strobe, tick, origin }, time }: Scene): Drawing {
  const flashes = [...strobe.filter((_, count) => count * tick < time), ballsAt(run, time)];
  return flashes[0].map((_, index) => {
    const triangles = pairs(flashes, (from, to) => {
      const [a, b] = [from, to].map((balls) => balls[index].position);
      // All are wound one way, or two that overlap in one path would cancel.
      const anticlockwise = cross(subtract(a, origin), subtract(b, origin))[2] > 0;
      return (anticlockwise ? [origin, a, b] : [origin, b, a]).map(top.at);
    });
    return [0.13, 0.28].map((fill, parity) =>
      lines(
        triangles.filter((_, count) => count % 2 === parity),
        { tone: ballTone(index + 1), fill, width: 0 },
      ),
    );
  });
}

/** For a lone ball: the height that all its triangles share, and the area of each. */
function measurements(top: Table, { model: { strobe, tick, origin }, time }: Scene): Drawing {
  const { position, velocity, radius } = strobe[0][0];
  if (length(velocity) === 0) return [];
  const along = unit(velocity);
  const foot = addScaled(position, along, dotProduct(subtract(origin, position), along));
  const drop = subtract(top.at(foot), top.at(origin));
  const beyond = length(drop) > 1 ? unit(drop) : [along[1], along[0]];
  const base = length(velocity) * tick;
  const past = dotProduct(subtract(addScaled(position, velocity, time), foot), along) < 0 ? -1 : 1;

  const area = (from: Vector, to: Vector) => {
    const swept = cross(subtract(from, origin), subtract(to, from))[2] / 2;
    const words = quantity(tidy(swept, base * length(subtract(from, origin))), "m²", 3);
    // Where the bases are too short for a unit each, the numbers go alone.
    const fitting = textWidth(words) + 6 < base * top.scale ? words : words.slice(0, -3);
    const middle = top.at(scale(add(from, to), 0.5));
    return label(fitting, middle, {
      toward: beyond,
      gap: radius * top.scale + 4,
      tone: "one",
      optional: true,
    });
  };
  return [
    line(lineAcross(top.region, top.at(position), [along[0], -along[1]]), { tone: "faint", dash: "dotted" }),
    pairs(strobe, ([from], [to]) => area(from.position, to.position)).filter(
      (_, count) => (count + 0.999) * tick <= time,
    ),
    line([top.at(origin), top.at(foot)], { dash: "dotted" }),
    length(drop) > 30 &&
      label("[h]", addScaled(top.at(origin), drop, 0.6), {
        toward: scale([-along[0], along[1]], past),
        gap: 3,
      }),
  ];
}

function headline({ model: { run, amount, alone }, time }: Scene): string {
  const balls = ballsAt(run, time);
  const total = quantity(amount(balls), UNIT);
  if (alone) return `[L] = ${total}`;
  const [one, two] = balls.map((ball) => amount([ball]));
  return `[L] = ${format(one)} ${two < 0 ? "−" : "+"} ${format(Math.abs(two))} = ${total}`;
}

export function sweep(scene: Scene): Marks<AngularParams> {
  const { model, steady, time, asking, width } = scene;
  // Leave room to take the origin to either side of the action.
  const room = [0.9, -0.9].map((side) => [0, side * steady.reach]);
  const known = asking ? { duration: 0, moments: [steady.run.moments[0]] } : steady.run;
  const top = fitTable(inset(scene, HEADLINE, 0, 0), [known], [steady.origin, ...room]);
  const origin = top.at(model.origin);
  const balls = ballsAt(model.run, time);
  const hit = model.run.moments.at(1);

  return [
    fans(top, scene),
    trails(top, model.run, time),
    hit && time >= hit.time && hit.balls.map((ball, index) => outline(top, ball, index)),
    model.alone && measurements(top, scene),
    tableBalls(top, balls),
    balls.map(({ position, radius, velocity: [vx, vy] }, index) => {
      const arm = subtract(top.at(position), origin);
      // The arrow stops at the rim, clear of the ball's number.
      const rim = addScaled(origin, unit(arm), Math.max(0, length(arm) - radius * top.scale));
      const tone = ballTone(index + 1);
      // Its name goes on the side away from the height h.
      const side = dotProduct([arm[1], -arm[0]], [vx, -vy]) * dotProduct(arm, [vx, -vy]) < 0 ? -1 : 1;
      return [
        arrow(origin, rim, { tone, width: 1.3 }),
        // Halfway along, it would lie on the outlines of the hit.
        label(`[*x${index + 1}]`, addScaled(origin, arm, model.alone ? 0.5 : 0.3), {
          toward: [side * arm[1], -side * arm[0]],
          gap: 4,
          optional: true,
        }),
      ];
    }),
    dot(origin, "angular"),
    label("origin", origin, { toward: [-1, -0.3], gap: 15, tone: "angular" }),
    !asking && text(headline(scene), [width / 2, 11], { look: "strong" }),
    {
      handle: "The origin",
      at: origin,
      tone: "angular",
      drag(to) {
        const [ox, oy] = top.invert(to);
        return { ox, oy };
      },
    },
  ];
}

export function ledger({ model: { before, after, run, alone } }: Frame<AngularParams, Model>) {
  const { balls } = run.moments.at(-1)!;
  const speed = Math.max(...balls.map((ball) => length(ball.velocity)));
  const velocityRows = balls.map(({ velocity }, index) => {
    const [x, y] = ["x", "y"].map((axis, at) =>
      readout(`v${index + 1}f${axis}`, tidy(velocity[at], speed), 3),
    );
    const started = formatVector(run.moments[0].balls[index].velocity);
    return [named(`Velocity [*v${index + 1}]`, "m/s"), started, ["(", x, ", ", y, ")"]];
  });
  const shareRows = before.shares.map((share, index) => [
    named(`[L${index + 1}]`, UNIT),
    share,
    readout(`angular${index + 1}`, after.shares[index]),
  ]);
  const totalRow = [named(alone ? "[L]" : "Total [L]", UNIT), before.total, readout("angular", after.total)];
  return table(["", "Before", "After"], [...velocityRows, ...(alone ? [] : shareRows), totalRow]);
}
