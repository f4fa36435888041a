import { randomLcg } from "d3-random";
import { describe, expect, it } from "vitest";
import { simulate } from "#physics";
import { defaults } from "#kit";
import { declaration } from "./declaration.ts";
import { radiiOf } from "./log.ts";
import { clearCorner, countAt, model, pointAfter, stateAt } from "./model.ts";

const pi = (changes) => model({ ...defaults(declaration.params), ...changes });

describe("counting to π", () => {
  it("counts 3, 31, 314, 3141, 31415 and 314159 collisions, and logs each one", () => {
    [3, 31, 314, 3141, 31415, 314159].forEach((count, power) => {
      const { log } = pi({ ratio: 100 ** power });
      expect([log.collisions, log.times.length]).toEqual([count, count + 2]);
    });
  });

  it("agrees with the inscribed angle at any ratio", () => {
    const random = randomLcg(0.3);
    for (let trial = 0; trial < 60; trial++) {
      const ratio = 10 ** (5 * random());
      expect(pi({ ratio }).log.collisions).toBe(Math.floor(Math.PI / Math.atan(ratio ** -0.5)));
    }
  });

  it.each([1, 3, 10, 1e4])(
    "logs the times and states that the simulator finds, at a ratio of %s",
    (ratio) => {
      const { collisions, times, positions, velocities } = pi({ ratio }).log;
      const balls = radiiOf(ratio).map((radius, index) => ({
        mass: [ratio, 1][index],
        radius,
        position: [positions[index][0]],
        velocity: [velocities[index][0]],
      }));
      const simulation = simulate({ balls, bounds: [[null, 0]] });
      for (let entry = 1; entry <= collisions; entry++) {
        simulation.advanceToCollision(1e9);
        expect(times[entry]).toBeCloseTo(simulation.time, 7);
        simulation.balls().forEach(({ position, velocity }, index) => {
          expect(positions[index][entry]).toBeCloseTo(position[0], 7);
          expect(velocities[index][entry]).toBeCloseTo(velocity[0], 7);
        });
      }
      expect(simulation.advanceToCollision(1e9)).toEqual([]);
    },
  );

  it("leaves out the collision that would only just happen, when θ divides π", () => {
    for (let parts = 4; parts <= 60; parts++)
      expect(pi({ ratio: Math.max(Math.tan(Math.PI / parts) ** -2, 1) }).log.collisions).toBe(parts - 1);
  });

  it("keeps every point on the energy circle", () => {
    const run = pi({ ratio: 1e4 });
    for (let count = 0; count <= 314; count++)
      expect(Math.hypot(...pointAfter(run, count))).toBeCloseTo(1, 12);
  });

  it.each([false, true])("keeps ball 2 between ball 1 and the wall, with even pace %s", (even) => {
    const run = pi({ ratio: 1e4, even });
    const [r1, r2] = radiiOf(1e4);
    for (let step = 0; step <= 500; step++) {
      const [x1, x2] = stateAt(run, (run.duration * step) / 500).positions;
      expect(x2 - x1).toBeGreaterThan(r1 + r2 - 1e-9);
      expect(x2).toBeLessThan(1e-9 - r2);
    }
    expect([countAt(run, 0), countAt(run, run.duration)]).toEqual([0, 314]);
  });

  it("runs a ratio once, however the switches are set", () => {
    expect(pi({ ratio: 50, clicks: true }).log).toBe(pi({ ratio: 50, even: true }).log);
  });
});

it("shows θ at the first corner, or at the top when the corners are thin", () => {
  const cornerAt = (ratio: number) => clearCorner(model({ ratio, even: false, angles: true, clicks: false }));
  // At a ratio of 100, collision 15 is 8 arcs of 11.4° from the start, at 91°.
  expect([1, 10, 100].map(cornerAt)).toEqual([1, 1, 15]);
});
