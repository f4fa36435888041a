import { describe, expect, it } from "vitest";
import {
  add, addScaled, angularMomentum, centreOfMass, collide, cross, dot, kineticEnergy, length, roots, subtract, totalMomentum, unit,
  type Ball, type Vector,
} from "#physics";
import areas from "#components/diagrams/cross-product.ts";
import shadows from "#components/diagrams/dot-product.ts";

const near = (values: Vector) => values.map((value) => expect.closeTo(value, 9));

function touching(m1: number, v1: Vector, m2: number, v2: Vector, d: Vector): [Ball, Ball] {
  const radius = length(d) / 2;
  return [
    { mass: m1, radius, position: d, velocity: v1 },
    { mass: m2, radius, position: [0, 0], velocity: v2 },
  ];
}

/** The pair after ball 1 takes this velocity and ball 2 takes the rest of the momentum. */
function ending([one, two]: readonly Ball[], velocity: Vector): Ball[] {
  const rest = addScaled(two.velocity, subtract(one.velocity, velocity), one.mass / two.mass);
  return [{ ...one, velocity }, { ...two, velocity: rest }];
}

const parting = ([one, two]: readonly Ball[]) =>
  dot(subtract(one.velocity, two.velocity), unit(subtract(one.position, two.position)));
const turning = (balls: Parameters<typeof angularMomentum>[0], origin?: Vector) => angularMomentum(balls, origin)[2];

describe("the prose of chapter 6", () => {
  const d = [-4, -3];
  const pair = touching(2, [5, 0], 2, [0, 0], d);

  it("opens with three endings that keep p and K, of which only the last keeps L", () => {
    const endings = [[0, 0], [0.5, 1.5], [1.8, -2.4]].map((velocity) => ending(pair, velocity));
    for (const balls of endings) {
      expect(totalMomentum(balls)).toEqual(near([10, 0]));
      expect(kineticEnergy(balls)).toBeCloseTo(kineticEnergy(pair), 9);
    }
    expect(endings.map((balls) => Math.abs(turning(balls) - turning(pair)) < 1e-9)).toEqual([false, false, true]);
  });

  it("draws areas of 9, −2 and 7, and shadows of −4 and 4", () => {
    const results = [...areas, ...shadows].map(({ caption }) => caption.match(/−?\d+(?=( m\/s)?$)/)[0]);
    expect(results).toEqual(["9", "−2", "7", "−4", "4"]);
  });

  it("gives d a length of 5, and the direction n", () => {
    expect([length(d), ...unit(d)]).toEqual(near([5, -0.8, -0.6]));
  });

  it("stops ball 1 dead by the per-axis formula, which is right only head on", () => {
    expect([5, 0].map((v1i) => roots({ m1: 2, v1i, m2: 2, v2i: 0 }).bounce[0])).toEqual(near([0, 0]));
    expect(collide(...touching(2, [5, 0], 2, [0, 0], [-4, 0]))[0]).toEqual(near([0, 0]));
  });

  it("finds 20 kg·m²/s with the origin above the line, −20 below it and 0 on it", () => {
    const lone = [{ mass: 2, position: [-3, 0], velocity: [5, 0] }];
    expect([[0, 2], [0, -2], [2, 0]].map((origin) => turning(lone, origin))).toEqual(near([20, -20, 0]));
  });

  it("quotes the bounce, and the score of each root", () => {
    const [one, two] = collide(...pair);
    expect([...one, ...two]).toEqual(near([1.8, -2.4, 3.2, 2.4]));
    expect(subtract(one, two)).toEqual(near([-1.4, -4.8]));
    expect([parting(pair), parting(ending(pair, one))]).toEqual(near([-4, 4]));
  });
});

describe("the exercises of chapter 6", () => {
  it("has a length of 5, a dot product of 2 and a cross product of −11", () => {
    const [a, b] = [[3, 4], [2, -1]];
    expect([length(a), dot(a, b), cross(a, b)[2]]).toEqual([5, 2, -11]);
  });

  it("has a circle of radius 7.5 about (1.5, 2), and a lowest speed of 5", () => {
    const hits = Array.from({ length: 80 }, (_, step) => touching(1, [6, 8], 3, [0, 0], add([-3, -4], [(step - 40) / 4, 0])));
    const results = hits.map((hit) => collide(...hit)[0]);
    expect(centreOfMass(hits[0]).velocity).toEqual(near([1.5, 2]));
    for (const velocity of results) expect(length(subtract(velocity, [1.5, 2]))).toBeCloseTo(7.5, 9);
    expect(Math.min(...results.map(length))).toBeCloseTo(5, 9);
  });

  it("has −24 kg·m²/s at the start and five seconds later", () => {
    for (const time of [0, 5])
      expect(turning([{ mass: 3, position: addScaled([1, 2], [4, 0], time), velocity: [4, 0] }])).toBe(-24);
  });

  it("offers four points of the circle, of which (4, 0) happens", () => {
    const pair = touching(1, [4, 2], 1, [0, 0], [0, -1]);
    for (const velocity of [[0, 0], [0, 2], [4, 0], [4, 2]]) expect(kineticEnergy(ending(pair, velocity))).toBe(10);
    expect(collide(...pair).flat()).toEqual(near([4, 0, 0, 2]));
    expect([parting(pair), parting(ending(pair, [4, 0]))]).toEqual(near([-2, 2]));
  });

  it("has two balls that part at 1 m/s, and so do not bounce", () => {
    const pair = touching(1, [2, 1], 1, [1, -1], [-3, 4]);
    expect(parting(pair)).toBeCloseTo(1, 9);
    expect(collide(...pair).flat()).toEqual([2, 1, 1, -1]);
  });
});
