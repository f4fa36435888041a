import { roots } from "#physics";
import { lazily, sampleTimes } from "#kit";
import type { ContactParams } from "./declaration.ts";
import { softImpact, stateAt, type Impact } from "./motion.ts";

/** The run at even steps, and closer ones during the contact. */
function samplesOf(impact: Impact) {
  const { duration, contactTime, fate } = impact;
  const middle = duration / 2;
  const halfway = sampleTimes(contactTime / 2, 30);
  const times = new Set([
    ...sampleTimes(duration, 20),
    ...halfway.flatMap((offset) => [middle - offset, middle + offset]),
    // The forces jump as the centres cross, so the charts need a point on each side.
    ...(fate === "pass" ? [middle * (1 + 1e-9)] : []),
  ]);
  return [...times].sort((a, b) => a - b).map((time) => stateAt(impact, time));
}

export function model(params: ContactParams) {
  const impact = softImpact(params);
  const [before, after] = [0, impact.duration].map((time) => stateAt(impact, time));
  return { ...impact, solution: roots(params), samples: lazily(() => samplesOf(impact)), before, after };
}

export type Model = ReturnType<typeof model>;
