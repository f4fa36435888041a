import { describe, expect, it } from "vitest";
import { cameraOn } from "./camera.ts";
import { thread } from "./depth.ts";
import { fitCamera, roomFor } from "./room.ts";

const near = (vector: number[]) => vector.map((value) => expect.closeTo(value, 9));
const view = (turn: number, tilt: number) => cameraOn([0, 0, 0], [100, 100], 10, { turn, tilt });

describe("the camera", () => {
  it("shows x to the right and z up from the front, and y up from above", () => {
    expect(view(0, 0).at([1, 5, 2])).toEqual(near([110, 80]));
    expect(view(0, 90).at([1, 5, 2])).toEqual(near([110, 50]));
  });

  it("moves the near side of the scene to the right as the turn grows", () => {
    expect(view(0, 0).nearness([0, -1, 0])).toBe(1);
    expect(view(90, 0).at([0, -1, 0])).toEqual(near([110, 100]));
  });

  it("keeps a room's spheres on the stage from every side, at one scale for every turn", () => {
    const spheres = [
      { position: [-3, 1, 0], radius: 0.5 },
      { position: [2, 2, 4], radius: 1 },
    ];
    const fit = (turn: number, tilt: number) =>
      fitCamera({ x: 0, y: 0, width: 300, height: 300 }, roomFor(spheres, 0), { turn, tilt });
    for (const tilt of [0, 25, 60, 90])
      for (let turn = -180; turn < 180; turn += 15) {
        const camera = fit(turn, tilt);
        expect(camera.scale).toBe(fit(0, tilt).scale);
        for (const { position, radius } of spheres)
          for (const pixel of camera.at(position))
            expect(Math.abs(pixel - 150) + radius * camera.scale).toBeLessThan(150.001);
      }
  });

  it("fills the stage with a sphere and its shadow, and not with bare floor", () => {
    // From the front, a sphere 2 m across that floats 2 m above the floor stands 4 m tall.
    const room = roomFor([{ position: [7, 0, 5], radius: 1 }], 2);
    const camera = fitCamera({ x: 0, y: 0, width: 600, height: 200 }, room, { turn: 0, tilt: 0 });
    expect(camera.scale).toBeCloseTo(50, 9);
    expect(camera.at([7, 0, 5])).toEqual(near([300, 50]));
  });
});

describe("a line among spheres", () => {
  const ball = { position: [0, 0, 0], radius: 1 };
  const depths = (from: number[], to: number[]) =>
    thread(view(0, 0), [from, to], [ball], {}).map((layer) => layer.nearness);

  it("leaves out the part inside a sphere", () => {
    expect(depths([0, -3, 0], [0, 3, 0])).toEqual(near([2, -2]));
  });

  it("is cut where it passes from in front of a sphere to behind it", () => {
    expect(depths([2, -1, 0], [2, 3, 0])).toEqual(near([0.5, -1.5]));
  });
});
