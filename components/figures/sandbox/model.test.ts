import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { ballsAt } from "#kit";
import { kineticEnergy } from "#physics";
import { obliqueQuery } from "./oblique-link.ts";
import { collisionBeside, countUpTo, model, timeline } from "./model.ts";
import { presets } from "./presets.ts";
import { sceneFault } from "./scene-text.ts";
import { charts, outcome } from "./totals.ts";

const preset = (name: string) => presets.find(({ label }) => label === name)!.params;
const near = (...values: number[]) => values.map((value) => expect.closeTo(value, 8));

describe("the sandbox", () => {
  it("bounces 1 kg at 2 m/s off 3 kg at −1 m/s, once they have closed 3.25 m", () => {
    const { run, collisions } = model(preset("Head-on"));
    expect(collisions[0].time).toBeCloseTo(3.25 / 3, 12);
    expect(ballsAt(run, 1.2).flatMap((ball) => ball.velocity)).toEqual(near(-2.5, 0.5));
  });

  it.each([
    ["Head-on", ["ball 1", "ball 2"]],
    ["Three balls", ["ball 1", "ball 2", "ball 3"]],
    ["Break", ["ball 1", "ball 2", "others"]],
  ])("plots lines for “%s” that add up to the total", (name, labels) => {
    const [total, ...shares] = charts.energy.spec(model(preset(name)), preset(name)).series;
    expect(shares.map(({ label }) => label)).toEqual(labels);
    total.points.forEach(([, energy], step) =>
      expect(shares.reduce((sum, { points }) => sum + points[step][1], 0)).toBeCloseTo(energy, 9),
    );
  });

  it("steps from collision to collision in both directions", () => {
    const run = model(preset("Head-on"));
    const [first, second] = run.collisions;
    expect(collisionBeside(run, 0, 1)).toBe(first);
    expect(collisionBeside(run, first.time, 1)).toBe(second);
    expect(collisionBeside(run, second.time, -1)).toBe(first);
    expect(collisionBeside(run, first.time, -1)).toBeUndefined();
    expect(countUpTo(run, first.time)).toBe(1);
  });

  it("hands a collision to the oblique figure from before the balls touch", () => {
    const run = model({ scene: "v1_t40,40_b2,2.5,-9,-3,5,0_b3,2.5,0,0,0,0_end", e: 0.5, duration: 2 });
    const query = new URLSearchParams(obliqueQuery(run.collisions[0], run, 0.5));
    // They touch with ball 1 at (−4, −3), and it is put back by 1.5 × 5 m.
    expect([...query.keys()].join(" ")).toBe("m1 r1 x1 y1 v1x v1y m2 r2 x2 y2 v2x v2y e");
    expect([...query.values()].map(Number)).toEqual(near(2, 2.5, -11.5, -3, 5, 0, 3, 2.5, 0, 0, 0, 0, 0.5));
  });

  it("hands over each link of a cradle as a ball at 2 m/s meeting one at rest", () => {
    const run = model({ ...preset("Cradle"), duration: 1 });
    const queries = run.collisions.map((collision) => new URLSearchParams(obliqueQuery(collision, run, 1)));
    expect(queries.map((query) => ["v1x", "v2x"].map((name) => Number(query.get(name))))).toEqual(
      Array(4).fill(near(2, 0)),
    );
  });

  it("breaks the rack symmetrically", () => {
    const heights = ballsAt(model(preset("Break")).run, 1)
      .map((ball) => ball.position[1])
      .sort((a, b) => a - b);
    expect(heights).toEqual(near(...heights.map((y) => -y).reverse()));
  });

  it("runs every preset to its end", () => {
    for (const { params } of presets) expect(model(params).run.duration).toBe(params.duration);
  });

  it("cuts a busy run short, and says so", () => {
    const params = { ...preset("Fifty"), duration: 60 };
    const busy = model(params);
    expect(busy.run.moments).toHaveLength(601);
    expect(outcome(busy, params)).toContain("Start from here");
  });

  it("slows a bullet down until it can be seen", () => {
    const bullet = model({ scene: "v1_t8_b0.012,0.1,-3,400_b2,0.5,0,0_end", e: 0, duration: 1 });
    expect(400 * timeline(bullet).rate).toBeLessThanOrEqual(16);
  });
});

describe("the sandbox's page", () => {
  it("offers only scenes that open", () => {
    const scenes = [...readFileSync("content/pages/sandbox.mdx", "utf8").matchAll(/scene="(.*?)"/g)];
    expect(scenes.map(([, scene]) => sceneFault(scene))).toEqual(Array(5).fill(undefined));
  });

  it("is right that a post in the middle turns the momentum and keeps the angular momentum", () => {
    const { run } = model({ scene: "v1_t8,5_open_b1,0.3,-3,0.6,2,0_p0.8,0,0_end", e: 1, duration: 3 });
    const [
      {
        position: [x, y],
        velocity: [vx, vy],
      },
    ] = ballsAt(run, 3);
    expect(vx).toBeLessThan(0);
    expect(x * vy - y * vx).toBeCloseTo(-0.6 * 2, 10);
  });

  it("is right that two balls with e = 0 move off together at 0.25 m/s", () => {
    const balls = ballsAt(model({ ...preset("Head-on"), e: 0 }).run, 2);
    expect(balls.flatMap((ball) => ball.velocity)).toEqual(near(-0.25, -0.25));
    expect(kineticEnergy(balls)).toBeCloseTo(0.125, 10);
  });

  it("is right that the wall and two masses make 31 collisions", () => {
    const scene = "v1_t40_open_b1,0.8,-8,0_b100,2,4,-3_x2,-19_end";
    expect(model({ scene, e: 1, duration: 20 }).collisions).toHaveLength(31);
    expect(model({ scene: scene.replace("b100", "b10000"), e: 1, duration: 60 }).collisions).toHaveLength(
      314,
    );
    expect(model({ scene, e: 1, duration: 1000 }).collisions).toHaveLength(31);
  });
});
