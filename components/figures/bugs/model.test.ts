import { describe, expect, it } from "vitest";
import { angularMomentum, kineticEnergy, totalMomentum } from "#physics";
import { defaults } from "#kit";
import { declaration } from "./declaration.ts";
import { angleOf, deepest, model } from "./model.ts";
import { outcome } from "./outcome.ts";

const run = (bug, changes = {}) => model({ ...defaults(declaration.params), bug, ...changes });
const velocities = ({ after }) => after.flatMap((ball) => ball.velocity);
const near = (values) => values.map((value) => expect.closeTo(value, 9));
const totals = ({ after }) => [...totalMomentum(after), kineticEnergy(after), angularMomentum(after)[2]];

describe("with no approach check", () => {
  it("reverses and halves the relative velocity in every frame, and the balls stay overlapped", () => {
    const { broken, correct } = run("sticking");
    const relative = broken.run.moments.map(({ balls: [a, b] }) => a.velocity[0] - b.velocity[0]);
    expect(relative).toEqual(near([9, -4.5, 2.25, -1.125, 0.5625, -0.28125]));
    expect(broken.gaps().at(-1)[1]).toBeLessThan(-0.4);
    expect(velocities(correct)).toEqual(near([2.25, 0, 6.75, 0]));
  });

  it("gets away with it when one frame carries the balls clear", () => {
    expect(run("sticking", { e: 1 }).broken.hits).toBe(1);
    expect(outcome(run("sticking", { e: 1 }))).toContain("stays hidden");
  });

  it("survives a frame that puts one centre exactly on the other", () => {
    expect(velocities(run("sticking", { v1x: 12, fps: 4 }).broken)).toEqual([12, 0, 0, 0]);
  });
});

describe("with fixed steps", () => {
  it("a small ball jumps from 0.3 m short of another to 0.6 m past it", () => {
    const { broken, correct } = run("tunnelling");
    expect(velocities(broken)).toEqual([9, 0, 0, 0]);
    expect(velocities(correct)).toEqual(near([0, 0, 9, 0]));
  });

  it("nothing tunnels head-on once a stride is shorter than the two radii", () => {
    for (let fps = 37; fps <= 120; fps++) expect(run("tunnelling", { fps }).broken.hits).toBe(1);
  });

  it.each([
    [10, 0.3],
    [20, 0.75],
    [30, 0.6],
  ])("at %d Hz the hit is found %d m short of the centre, which sets the angle", (fps, short) => {
    const { broken, correct } = run("late", { fps });
    expect(angleOf(broken.after)).toBeCloseTo((Math.atan(0.6 / short) * 180) / Math.PI);
    expect(angleOf(correct.after)).toBeCloseTo(36.87);
    expect(totals(broken)).toEqual(near([45, 0, 202.5, -27]));
  });

  it("refuses, in words, a run of too many frames", () => {
    expect(() => run("late", { fps: 1e9 })).toThrow(/frames/);
  });
});

describe("with the 1D formula on each axis", () => {
  it("keeps momentum and energy, and loses the angular momentum", () => {
    const { broken, correct } = run("axes");
    expect(velocities(broken)).toEqual([0, 0, 9, 0]);
    expect(totals(broken)).toEqual(near([45, 0, 202.5, 0]));
    expect(velocities(correct)).toEqual(near([3.24, 4.32, 5.76, -4.32]));
    expect(totals(correct)).toEqual(near([45, 0, 202.5, -27]));
  });

  it("is right head-on", () => {
    const { broken, correct } = run("axes", { y1: 0, m2: 15 });
    expect(velocities(broken)).toEqual(near([-4.5, 0, 4.5, 0]));
    expect(velocities(correct)).toEqual(near([-4.5, 0, 4.5, 0]));
  });
});

describe("with a box tested by its faces only", () => {
  it("lets the ball cut through a corner", () => {
    const { broken, correct } = run("faces");
    expect(broken.hits).toBe(0);
    expect(deepest(broken)).toBeCloseTo(0.2);
    expect(deepest(correct)).toBe(0);
    expect(velocities(correct)).toEqual(near([-2.52, 8.64]));
  });

  it("is right for a ball that meets a face", () => {
    const { broken, correct } = run("faces", { y1: 0 });
    expect(velocities(broken)).toEqual([-9, 0]);
    expect(broken.after[0].position).toEqual(near(correct.after[0].position));
  });
});
