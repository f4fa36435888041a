import { describe, expect, it } from "vitest";
import { Backlog, PATIENCE } from "./backlog.ts";

const PARTS = ["hidden picture", "table", "picture", "second picture", "sentence"];
const PICTURES = ["picture", "second picture"];

/** A figure in mid-drag, whose frames so far took this many milliseconds each. */
function dragged(...frames) {
  const backlog = new Backlog((part) => ({
    picture: part.endsWith("picture"),
    inView: !part.startsWith("hidden"),
  }));
  const move = (now) => {
    for (const part of PARTS) backlog.add(part);
    return backlog.take(now, true);
  };
  for (const milliseconds of frames) {
    move(0);
    backlog.learn(milliseconds);
  }
  return { backlog, move };
}

describe("what a drag draws", () => {
  it("is everything, on a device that keeps up", () => {
    const { backlog, move } = dragged(4);
    expect(move(16)).toEqual([...PICTURES, "table", "sentence", "hidden picture"]);
    expect(backlog.empty).toBe(true);
  });

  it("is the pictures in view, on one that does not", () => {
    expect(dragged(25, 11).move(16)).toEqual(PICTURES);
  });

  it("is one picture at a time, by turns, when the pictures alone nearly miss a frame", () => {
    const { move } = dragged(25, 15);
    expect([16, 32, 48].map(move)).toEqual([["picture"], ["second picture"], ["picture"]]);
  });

  it("is the rest, one at a time and those in view first, once the hand is still", () => {
    const { backlog, move } = dragged(25, 15);
    move(16);
    expect([32, 48, 64, 80].flatMap((now) => backlog.take(now, false))).toEqual([
      "second picture",
      "table",
      "sentence",
      "hidden picture",
    ]);
    expect(backlog.empty).toBe(true);
  });

  it("is words alone now and then, though the hand never rests", () => {
    const { move } = dragged(25);
    expect(move(16)).toEqual(PICTURES);
    expect(move(17 + PATIENCE)).toEqual(["table"]);
    expect(move(33 + PATIENCE)).toEqual(PICTURES);
    expect(move(34 + 2 * PATIENCE)).toEqual(["sentence"]);
  });

  it("is the pictures first, however long the hand has rested", () => {
    const { backlog, move } = dragged(25);
    move(16);
    while (!backlog.empty) backlog.take(32, false);
    expect(move(9000)).toEqual(PICTURES);
  });

  it("is everything again after a slow spell, but not for one quick frame among slow ones", () => {
    const { backlog, move } = dragged(25, 25, 3);
    expect(move(16)).toHaveLength(1);
    for (let frame = 0; frame < 12; frame++) backlog.learn(3);
    expect(move(32)).toHaveLength(PARTS.length);
  });
});
