import { range } from "d3-array";
import { addScaled, length, subtract, unit } from "#physics";
import {
  arrow,
  axes,
  circle,
  dot,
  format,
  inset,
  label,
  line,
  polygon,
  quantity,
  rootMark,
  sampleTimes,
  stretchedPlane,
  tidy,
  type Drawing,
  type Plane,
  type Point,
  type StageFrame,
} from "#kit";
import { shownTime } from "./clock.ts";
import type { ImpactParams } from "./declaration.ts";
import type { Model } from "./model.ts";

/** Frames closer than this, in pixels, would merge into the curve. */
const LEAST_SPACING = 6;

function fitGraph(frame: StageFrame<ImpactParams, Model>): Plane {
  const { run, roots, closest, reach, squaredDistance } = frame.model;
  // When the closest approach is in the past, the graph reaches back to show it.
  const start = Math.min(0, 1.2 * (roots[0] ?? closest));
  const highest = Math.max(squaredDistance(start), squaredDistance(run.duration), 2 * reach ** 2);
  return stretchedPlane(inset(frame, 4, 8, 22, 36), [start, run.duration], [0, 1.15 * highest]);
}

/** The frame that finds the overlap. The band is too thin for its label, which stands above the roots' own. */
function lateFrame(seen: Point, contact: Point, delay: number, back: boolean): Drawing {
  const above = [seen[0], contact[1] - 36];
  const late = quantity(delay, "s", 3);
  return [
    delay > 0 && [
      line([seen, above], { tone: "bad", width: 1 }),
      label(back ? `step back ${late}` : `seen ${late} late`, above, { gap: 0, tone: "bad" }),
      back &&
        length(subtract(seen, contact)) > 12 &&
        arrow(seen, addScaled(contact, unit(subtract(seen, contact)), 7), { tone: "bad", width: 2 }),
    ],
    dot(seen, "bad", 6),
  ];
}

/** Squared distance against time, over the band in which the balls would overlap. */
export function graph(frame: StageFrame<ImpactParams, Model>): Drawing {
  const { params, model } = frame;
  const { roots, impact, hits, found, reach, squaredDistance } = model;
  const plane = fitGraph(frame);
  const [start, end] = plane.x;
  const on = (time: number) => plane.at([time, squaredDistance(time)]);
  const level = (time: number) => plane.at([time, reach ** 2]);
  const curve = (from: number, to: number) => sampleTimes(to - from, 40).map((time) => on(from + time));
  const solidUntil = Math.min(impact, end);
  const lastFrame = Math.floor((found ?? end) * params.fps + 1e-9);
  const showsFrames = params.stepped && plane.scale / params.fps >= LEAST_SPACING;
  // The roots' labels lean into the bowl, unless it is so narrow that they would swap sides.
  const lean = (roots[1] - roots[0]) * plane.scale < 60 ? -0.6 : 0.6;

  return [
    polygon([level(start), level(end), plane.at([end, 0]), plane.at([start, 0])], {
      tone: "muted",
      fill: 0.1,
      width: 0,
    }),
    axes(plane, { x: "time (s)", y: "distance² (m²)" }),
    line([level(start), level(end)], { tone: "muted" }),
    start < 0 && line(curve(start, 0), { dash: "dotted", width: 2 }),
    line(curve(0, solidUntil), { width: 2 }),
    solidUntil < end && line(curve(solidUntil, end), { dash: true }),
    circle(on(shownTime(frame)), 13, { fill: 0.14, width: 0 }),
    showsFrames && range(lastFrame + 1).map((index) => dot(on(index / params.fps), "muted", 4)),
    roots.map((root, index) => [
      rootMark(level(root), hits && index === 0 && root >= 0 ? "bounce" : "pass"),
      label(quantity(root, "s", 3), level(root), {
        toward: [roots.length === 1 ? 0 : index ? -lean : lean, -1],
        gap: 11,
      }),
    ]),
    found !== undefined && lateFrame(on(found), level(impact), tidy(found - impact, found), params.back),
    label(`[R]² = ${format(reach ** 2)}`, level(start < 0 ? end : start), {
      toward: start < 0 ? [-1, -1] : [1, 1],
      gap: 5,
      tone: "muted",
    }),
  ];
}
