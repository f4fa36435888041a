import { describe, expect, it } from "vitest";
import { defaults } from "#kit";
import { cameraOn } from "#kit/space/camera.ts";
import { declaration, type SphereBoxParams } from "./declaration.ts";
import { isHidden } from "./glass-box.ts";
import { model } from "./model.ts";
import { probe } from "./probe.ts";

function scene(changes: Partial<SphereBoxParams>) {
  const params: SphereBoxParams = { ...defaults(declaration.params), ...changes, dimensions: "3" };
  return { camera: cameraOn([0, 0, 0], [0, 0], 1, params), ...model(params) };
}

describe("the box in space", () => {
  // Seen from above, from the front (−y) and from the right (+x).
  it.each([
    ["the front face", [0, -2, 0], false],
    ["the back face", [0, 2, 0], true],
    ["the top edge at the back", [0, 2, 2], false],
    ["the upright edge at the back left", [-2, 2, 0], true],
    ["the bottom corner at the back left", [-2, 2, -2], true],
    ["a centre inside it", [0, 0.9, 0], false],
  ])("knows whether it hides %s", (_, [x1, y1, z1], hidden) => {
    const { camera, run } = scene({ x1, y1, z1, turn: -30, tilt: 30 });
    expect(isHidden(camera, probe(run.moments[0].balls))).toBe(hidden);
  });

  it("shows the hit from the ball's side in each preset in space", () => {
    const inSpace = declaration.presets!.filter(({ params }) => params.dimensions === "3");
    expect(inSpace).toHaveLength(2);
    for (const { params } of inSpace) {
      const { camera, hit } = scene(params);
      expect(camera.nearness(hit!.normal)).toBeGreaterThan(0);
    }
  });
});
