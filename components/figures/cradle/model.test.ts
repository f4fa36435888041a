import { randomLcg } from "d3-random";
import { describe, expect, it } from "vitest";
import { simulate } from "#physics";
import { ballsAt, defaults, sampleTimes } from "#kit";
import { declaration } from "./declaration.ts";
import { model } from "./model.ts";

const cradle = (changes) => model({ ...defaults(declaration.params), ...changes });
const near = (values) => values.map((value) => expect.closeTo(value, 9));

describe("the cradle", () => {
  it("sends out as many equal balls as came in, with or without gaps", () => {
    for (const gap of [0, 0.2, 0.6])
      for (const balls of [2, 5, 12, 40])
        for (const lifted of [1, Math.floor(balls / 2), balls - 1]) {
          const expected = Array.from({ length: balls }, (_, index) => (index < balls - lifted ? 0 : 3));
          expect(cradle({ balls, lifted, gap }).after.velocities).toEqual(near(expected));
        }
  });

  it("gains a third in speed at each ball of half the mass", () => {
    const { after } = cradle({ m1: 4, m2: 2, taper: 0.5, gap: 0.2 });
    expect(after.velocities.at(-1)).toBeCloseTo(3 * (4 / 3) ** 4, 9);
  });

  it("follows a long collapse to its end, where the balls move almost as one", () => {
    const { run, after } = cradle({
      lifted: 6,
      balls: 12,
      m1: 5,
      m2: 5,
      v1i: 10,
      taper: 1.5,
      gap: 0.6,
      e: 0.2,
    });
    const [lifted, row] = [6 * 5, (5 * (1.5 ** 6 - 1)) / 0.5];
    for (const v of after.velocities) expect(v).toBeCloseTo((10 * lifted) / (lifted + row), 1);
    expect(after.catching).toBe(-1);
    expect(run.duration).toBeGreaterThan(run.moments.at(-1).time + 0.5);
  });

  it("counts every hit of a rattle, and keeps the balls within 5 mm of the simulator's", () => {
    const { run, collisions } = cradle({ lifted: 4, balls: 9, gap: 0.3, e: 0.15 });
    const simulation = simulate({ balls: run.moments[0].balls, restitution: 0.15 });
    for (const time of sampleTimes(run.duration, 2000)) {
      simulation.advanceTo(time);
      const strays = ballsAt(run, time).map(
        (ball, k) => ball.position[0] - simulation.balls()[k].position[0],
      );
      expect(Math.max(...strays.map(Math.abs))).toBeLessThan(0.005);
    }
    expect(collisions).toBe(simulation.collisions);
    expect(run.moments.length).toBeLessThan(collisions / 2);
  });

  it("has nothing to hit when every ball is lifted", () => {
    expect(cradle({ balls: 3, lifted: 6 })).toMatchObject({ collisions: 0, choice: undefined });
  });

  it("says in words when the masses are beyond the simulator", () => {
    expect(() => cradle({ taper: 1e30 })).toThrow(/too far apart/);
  });
});

describe("the family of outcomes for three balls", () => {
  it("runs from the start, through one ball leaving, to two leaving together", () => {
    const at = (angle) => cradle({ balls: 3, angle }).choice;
    expect([0, 120, 180].map((angle) => at(angle).velocities)).toEqual(
      [
        [3, 0, 0],
        [0, 0, 3],
        [-1, 2, 2],
      ].map(near),
    );
    expect(at(0).family.inOrder).toEqual(near([120, 180]));
  });

  it("keeps p and K for any masses, and keeps the balls in order on the marked arc alone", () => {
    const random = randomLcg(0.1);
    for (let trial = 0; trial < 200; trial++) {
      const [m1, m2, taper, v1i] = [5, 5, 2, 10].map((most) => 0.1 + most * random());
      const [lifted, angle] = [1 + (trial % 2), 360 * random()];
      const { choice } = cradle({ balls: 3, lifted, m1, m2, taper, v1i, angle });
      expect([choice.momentum, choice.energy]).toEqual(
        near([lifted * m1 * v1i, (lifted * m1 * v1i ** 2) / 2]),
      );
      const [from, to] = choice.family.inOrder;
      expect(choice.catching < 0).toBe(from <= angle && angle <= to);
    }
  });
});
