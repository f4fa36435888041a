import { pairs, sum } from "d3-array";
import { randomLcg } from "d3-random";
import { describe, expect, it } from "vitest";
import type { ContactParams } from "./declaration.ts";
import { model } from "./model.ts";
import { stateAt } from "./motion.ts";

const HEAD_ON = { m1: 10, v1i: 5, m2: 15, v2i: -5, k: 4000 };
const NUDGE = { m1: 15, v1i: 10, m2: 5, v2i: 5 };

/** Newton's second law in small leapfrog steps, knowing only the force. Gives [x1, x2, v1, v2]. */
function integrate({ m1, v1i, m2, v2i, k }: ContactParams, [x1, x2]: number[], time: number) {
  const steps = 100_000;
  const dt = time / steps;
  let [v1, v2] = [v1i, v2i];
  for (let step = 0; step < steps; step++) {
    x1 += (v1 * dt) / 2;
    x2 += (v2 * dt) / 2;
    const force = Math.sign(x1 - x2) * k * Math.max(0, 1 - Math.abs(x1 - x2));
    v1 += (force / m1) * dt;
    v2 -= (force / m2) * dt;
    x1 += (v1 * dt) / 2;
    x2 += (v2 * dt) / 2;
  }
  return [x1, x2, v1, v2];
}

function randomCases(count: number): ContactParams[] {
  const random = randomLcg(0.17);
  const between = (low: number, high: number) => low + random() * (high - low);
  return Array.from({ length: count }, () => ({
    m1: between(0.5, 20),
    m2: between(0.5, 20),
    v1i: between(-5, 15),
    v2i: between(-15, 5),
    k: 10 ** between(1, 5),
  }));
}

describe("a soft contact", () => {
  it("lasts π √(μ/k) and squashes by w √(μ/k)", () => {
    const impact = model(HEAD_ON);
    expect(impact.contactTime).toBeCloseTo(0.121673, 6);
    expect(stateAt(impact, impact.duration / 2).overlap).toBeCloseTo(0.387298, 6);
    expect(impact.after.velocities).toEqual([-7, 3]);
  });

  it("keeps only ½ M V² as kinetic energy at the deepest squash", () => {
    const impact = model(HEAD_ON);
    const { velocities, kinetic, stored } = stateAt(impact, impact.duration / 2);
    expect(velocities).toEqual([-1, -1]);
    expect(kinetic).toBeCloseTo(12.5, 10);
    expect(stored).toBeCloseTo(300, 10);
  });

  it.each([
    [4000, -120],
    [100_000, -120],
    [300, 0],
  ])("at k = %d has an area of %d N·s under the force on ball 1", (k, impulse) => {
    const strips = pairs(model({ ...HEAD_ON, k }).samples());
    const area = sum(strips, ([a, b]) => ((a.forces[0] + b.forces[0]) / 2) * (b.time - a.time));
    expect(area).toBeCloseTo(impulse, 1);
  });

  it.each([
    [400, "bounce", [7.5, 12.5]],
    [93.7501, "bounce", [7.5, 12.5]],
    [93.75, "balance", [7.5, 12.5]],
    [93.7499, "pass", [10, 5]],
    [60, "pass", [10, 5]],
  ])("ends the nudge from behind at k = %d in a %s", (k, fate, velocities) => {
    expect(model({ ...NUDGE, k })).toMatchObject({ fate, after: { velocities } });
  });

  it("finds the threshold through rounding", () => {
    expect(model({ m1: 0.2, m2: 0.2, v1i: 3, v2i: 0, k: 0.9 }).fate).toBe("balance");
  });

  it.each([5, 8])("never begins when ball 2 runs ahead at %d m/s", (v2i) => {
    const { fate, samples } = model({ ...HEAD_ON, v2i });
    expect(fate).toBe("miss");
    for (const state of samples()) expect(state).toMatchObject({ overlap: 0, velocities: [5, v2i] });
  });

  it("returns exactly the starting velocities after passing through", () => {
    const passes = randomCases(100)
      .map(model)
      .filter(({ fate }) => fate === "pass");
    expect(passes.length).toBeGreaterThan(10);
    for (const { params, after } of passes) expect(after.velocities).toEqual([params.v1i, params.v2i]);
  });

  it("keeps momentum, and kinetic plus stored energy, at every instant", () => {
    for (const params of randomCases(20)) {
      const { m1, v1i, m2, v2i } = params;
      for (const { momentum, kinetic, stored } of model(params).samples()) {
        expect(momentum).toBeCloseTo(m1 * v1i + m2 * v2i, 8);
        expect(kinetic + stored).toBeCloseTo((m1 * v1i ** 2 + m2 * v2i ** 2) / 2, 8);
      }
    }
  });

  it("moves as a numerical integration of the force says", () => {
    for (const params of [HEAD_ON, { ...NUDGE, k: 90 }, { ...NUDGE, k: 97 }, ...randomCases(20)]) {
      const impact = model(params);
      const start = impact.before.balls.map((ball) => ball.position[0]);
      for (const time of [0.47, 0.53, 0.65, 1].map((share) => share * impact.duration)) {
        const { balls, velocities } = stateAt(impact, time);
        const exact = [...balls.map((ball) => ball.position[0]), ...velocities];
        integrate(params, start, time).forEach((value, i) => expect(exact[i]).toBeCloseTo(value, 2));
      }
    }
  });
});
