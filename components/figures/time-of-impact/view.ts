import { add, addScaled, length, subtract, unit, type Ball } from "#physics";
import {
  arrow,
  arrowEnds,
  ballsAt,
  ballTone,
  covers,
  dot,
  extentsOf,
  fitTable,
  formula,
  h,
  inset,
  line,
  lines,
  named,
  outline,
  pathOf,
  quantity,
  readout,
  table,
  tableBalls,
  tex,
  text,
  velocityHandle,
  type Drawing,
  type Frame,
  type Handle,
  type Marks,
  type Point,
  type StageFrame,
  type Table,
} from "#kit";
import { shownTime } from "./clock.ts";
import type { ImpactParams } from "./declaration.ts";
import type { Model } from "./model.ts";

/** The least distance, in pixels, between a ball's two handles. */
const HANDLE_SPACING = 36;

/** Pixels kept for the time and the distance, beyond the view's own margin. */
const HEADING = 8;

/** One handle for where a ball starts, and one for its velocity. */
function handles(view: Table, body: Ball, ball: number): Handle<ImpactParams>[] {
  const { position, velocity } = body;
  const tone = ballTone(ball);
  const aim = velocityHandle<ImpactParams>(view, `Velocity of ball ${ball}`, body, ([x, y]) => ({
    [`v${ball}x`]: x,
    [`v${ball}y`]: y,
  }));
  // A short arrow would put one handle on top of the other, so this one backs away.
  const backwards = length(velocity) > 0 ? unit([-velocity[0], velocity[1]]) : [-1, 0];
  const centre = view.at(position);
  const grip = addScaled(centre, backwards, Math.max(0, HANDLE_SPACING - length(subtract(aim.at, centre))));
  return [
    {
      handle: `Starting place of ball ${ball}`,
      at: grip,
      tone,
      rewinds: true,
      drag(to) {
        const [x, y] = view.invert(add(to, subtract(centre, grip)));
        return { [`x${ball}`]: x, [`y${ball}`]: y };
      },
    },
    { ...aim, tone },
  ];
}

/** A ball's number, on the side away from the other ball, which is clear of the line between them. */
function numeral(centre: Point, other: Point, radius: number, ball: number, ghost: boolean): Drawing {
  const at = addScaled(centre, unit(subtract(centre, other)), Math.min(18, radius - 7));
  return radius >= 15 && text(String(ball), at, { tone: ghost ? ballTone(ball) : "paper", look: "bare" });
}

/** Where a ball set off. Its arrow is left out while a ball lies over it. */
function origin(view: Table, body: Ball, index: number, now: readonly Ball[]): Drawing {
  const [tail, tip] = arrowEnds(view, body);
  return [
    outline(view, body, index),
    !covers(view, now, tip) && arrow(tail, tip, { tone: ballTone(index + 1), width: 1.5, opacity: 0.5 }),
  ];
}

/** The line of centres that the step back undid, with a pale edge to show over the balls. */
const undone = (centres: Point[]): Drawing => [
  line(centres, { tone: "paper", width: 4.5 }),
  line(centres, { tone: "bad", width: 2 }),
];

export function stage(frame: StageFrame<ImpactParams, Model>): Marks<ImpactParams> {
  const { model, steady, asking } = frame;
  const { run, impact, found } = model;
  const view = fitTable(
    inset(frame, HEADING, 0, 0),
    // Only the approach has arrows to make room for.
    [{ ...steady.run, duration: Math.max(steady.closest, 0) }],
    extentsOf(ballsAt(steady.run, steady.run.duration)),
  );
  const time = shownTime(frame);
  const [start, now] = [ballsAt(run, 0), ballsAt(run, time)];
  const centresAt = (moment: number) => ballsAt(run, moment).map((ball) => view.at(ball.position));
  const late = time > impact * (1 + 1e-9);
  const centres = centresAt(time);
  const caught = found !== undefined && frame.time >= found;
  const steppedBack = caught && time < found;
  const tone = caught && late ? "bad" : "ink";
  const clock = `${frame.params.stepped && !steppedBack ? "frame at " : ""}[t] = ${quantity(time, "s", 3)}${steppedBack ? `, back from ${quantity(found, "s", 3)}` : ""}`;
  const distance = text(
    `distance ${quantity(Math.sqrt(model.squaredDistance(time)), "m", 3)}`,
    [frame.width - 2, 11],
    { anchor: "end", tone },
  );
  const sample = [22, 6].map((back) => [distance.box!.x - back, 11]);

  return [
    start.map((_, index) =>
      line(pathOf(run, index).map(view.at), { tone: ballTone(index + 1), dash: "dotted", opacity: 0.6 }),
    ),
    time === 0
      ? tableBalls(view, start)
      : [
          start.map((body, index) => origin(view, body, index, now)),
          tableBalls(view, now, { ghost: late, name: "", arrows: !late && !caught && time <= model.closest }),
          steppedBack
            ? undone(centresAt(found))
            : caught && line(centresAt(impact), { tone: "muted", dash: "dotted" }),
          lines(steppedBack ? [centres] : [centres, sample], { tone, width: 2 }),
          // A phone has no room for both this and the longer clock.
          !steppedBack && distance,
          centres.map((centre, index) => [
            dot(centre, ballTone(index + 1), 3),
            numeral(centre, centres[1 - index], now[index].radius * view.scale, index + 1, late),
          ]),
        ],
    start
      .flatMap((body, index) => handles(view, body, index + 1))
      .map((handle) => ({ ...handle, bare: time > 0 && covers(view, now, handle.at) })),
    !asking && text(clock, [2, 11], { anchor: "start", tone: "muted" }),
  ];
}

export function working({ model }: Frame<ImpactParams, Model>) {
  const { A, B, C, discriminant, roots, impact } = model;
  return [
    h(
      "p",
      { style: "text-align:center" },
      formula(
        tex`\underset{\textstyle\rule{0pt}{1em} A}{\slot{A}}\,t^2 + 2 \cdot \underset{\textstyle\rule{0pt}{1em} B}{\slot{(B)}}\,t + \underset{\textstyle\rule{0pt}{1em} C}{\slot{(C)}} = 0`,
        { A, B, C },
      ),
    ),
    table(
      [],
      [
        ["[B]² − [A][C]", readout("discriminant", discriminant)],
        ["Number of roots", readout("roots", roots.length)],
        [named("Time of impact", "s"), readout("impact", impact)],
      ],
    ),
  ];
}
