import { range } from "d3-array";
import { ballsAt, timeAxis, type ChartSpec } from "#kit";
import { angleOf, MOST_FRAMES, type Model } from "./model.ts";

const RATES = 120;

export const gapChart = ({ duration, broken, correct }: Model): ChartSpec => ({
  x: timeAxis(duration),
  series: [
    { label: "correct", tone: "good", look: "total", points: correct.gaps() },
    { label: "broken", tone: "bad", points: broken.gaps() },
  ],
});

/** The same shot at many frame rates, with a dot on the one that is playing. */
export function angleChart({ trial, scene, duration, params, broken, correct }: Model): ChartSpec {
  const fastest = Math.min(Math.max(RATES, params.fps), MOST_FRAMES / duration);
  const points = range(5, RATES + 1).map((step) => {
    const fps = (step * fastest) / RATES;
    return [fps, angleOf(ballsAt(trial.resolver(scene, duration, fps), duration))];
  });
  return {
    x: { label: "frame rate (Hz)", domain: [0, fastest] },
    y: [0, 90],
    series: [
      {
        label: "correct",
        tone: "good",
        look: "total",
        points: [0, fastest].map((fps) => [fps, angleOf(correct.after)]),
      },
      { label: "broken", tone: "bad", points },
      { tone: "ink", look: "dots", points: [[params.fps, angleOf(broken.after)]] },
    ],
  };
}
