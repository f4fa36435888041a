import { describe, expect, it } from "vitest";
import { cameraAt } from "./camera.ts";
import { model } from "./model.ts";
import { presets } from "./presets.ts";

const steady = model(presets.find(({ label }) => label === "Three balls")!.params);
/** The head of an arrow 2.5 px wide. */
const HEAD = 10.5;

describe.each([
  [288, 229],
  [860, 440],
])("the sandbox's table, on a stage of %d by %d px", (width, height) => {
  it.each([
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])("shows the whole head of an arrow, with its ball against the wall at (%d, %d)", (...way) => {
    const camera = cameraAt({ width, height, steady } as never, 0);
    const radius = 0.5;
    const position = way.map((side, axis) => side * (steady.setup.table[axis] / 2 - radius));
    const [, [x, y]] = camera.ends({ position, radius }, way, 150);
    const centre = camera.at(position);
    expect(Math.hypot(x - centre[0], y - centre[1]) - radius * camera.scale).toBeGreaterThan(HEAD);
    expect(Math.min(x, y, width - x, height - y)).toBeGreaterThan(0);
  });
});
