import { range } from "d3-array";
import { clamp } from "#physics";
import {
  dot,
  format,
  inset,
  label,
  line,
  lines,
  stretchedPlane,
  text,
  type Drawing,
  type StageFrame,
} from "#kit";
import type { FixedDiskParams } from "./declaration.ts";
import { handedOver, type Model } from "./model.ts";

/** The mass axis, in powers of ten. ∞ stands apart, beyond its end. */
const [LIGHTEST, HEAVIEST, FIXED] = [-2, 3, 3.8];
const POWERS = range(LIGHTEST, HEAVIEST + 0.01, 0.1);

const CURVES = [
  { name: "momentum", tone: "momentum", namedAt: 2.2, toward: [0, 1] },
  { name: "speed", tone: "two", namedAt: -1.5, toward: [0, 1] },
  { name: "energy", tone: "energy", namedAt: 1, toward: [1, -1] },
] as const;

/** Only the restitution changes the curves, so the last ones are kept. */
let sampled: { e: number; samples: ReturnType<typeof handedOver>[] } | undefined;

/** What the disk takes, against how heavy it is. */
export function limit(frame: StageFrame<FixedDiskParams, Model>): Drawing {
  const { m1, m2, e } = frame.params;
  const plane = stretchedPlane(inset(frame, 10, 14, 42, 26), [LIGHTEST, FIXED], [0, 2]);
  const shares = (power: number) => handedOver(power === FIXED ? Infinity : 10 ** power, e);
  const now = m2 === Infinity ? FIXED : clamp(Math.log10(m2 / m1), LIGHTEST, (HEAVIEST + FIXED) / 2);
  if (sampled?.e !== e) sampled = { e, samples: POWERS.map(shares) };
  const { samples } = sampled;
  const foot = plane.at([0, 0])[1];
  const tick = { tone: "muted", look: "tick" } as const;

  return [
    lines(
      [0, 1, 2].map((y) => plane.x.map((x) => plane.at([x, y]))),
      { tone: "grid", width: 1 },
    ),
    [0, 1, 2].map((y) => text(y ? `${y}×` : "0", [18, plane.at([0, y])[1]], { ...tick, anchor: "end" })),
    [...range(LIGHTEST, HEAVIEST + 1), FIXED].map((power) =>
      text(power === FIXED ? "∞" : format(10 ** power), [plane.at([power, 0])[0], foot + 14], tick),
    ),
    text("[m2] / [m1]", [frame.width / 2, foot + 32], { tone: "muted" }),
    line(
      plane.y.map((y) => plane.at([now, y])),
      { tone: "faint", width: 1 },
    ),
    CURVES.map(({ name, tone, namedAt, toward }) => {
      const at = (power: number) => plane.at([power, shares(power)[name]]);
      return [
        line(
          POWERS.map((power, index) => plane.at([power, samples[index][name]])),
          { tone, width: 2 },
        ),
        line([at(HEAVIEST), at(FIXED)], { tone, width: 2, dash: "dotted" }),
        label(name, at(namedAt), { toward, tone, gap: 6 }),
      ];
    }),
    CURVES.map(({ name, tone }) => dot(plane.at([now, shares(now)[name]]), tone)),
  ];
}
