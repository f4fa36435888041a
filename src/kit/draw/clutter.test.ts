import { describe, expect, it } from "vitest";
import { Clutter, ON_A_DISK, ON_A_LINE } from "./clutter.ts";

const BOX = { x: 10, y: 10, width: 20, height: 10 };

function costOf(radius, ...points) {
  const clutter = new Clutter();
  clutter.add([{ points, radius }]);
  return clutter.under(BOX);
}

describe("what a label would cover", () => {
  it("includes a line that crosses it, ends in it or grazes it", () => {
    expect(costOf(1, [0, 0], [40, 30])).toBe(ON_A_LINE);
    expect(costOf(1, [20, 15], [20, 90])).toBe(ON_A_LINE);
    expect(costOf(1, [0, 20.5], [90, 20.5])).toBe(ON_A_LINE);
  });

  it("leaves out a line that stops short, or passes a corner", () => {
    expect(costOf(1, [0, 15], [8, 15])).toBe(0);
    expect(costOf(1, [0, 15], [15, 0])).toBe(0);
  });

  it("counts each segment of a bent line", () => {
    expect(costOf(1, [15, 0], [20, 30], [25, 0], [90, 0])).toBe(2 * ON_A_LINE);
  });

  it("makes more of a line that runs along the words than of one that cuts across", () => {
    const under = (...points) => {
      const clutter = new Clutter();
      clutter.add([{ points, radius: 1 }]);
      return clutter.under({ x: 0, y: 0, width: 100, height: 10 });
    };
    expect(under([50, -9], [55, 20])).toBe(ON_A_LINE);
    expect(under([-50, 2], [150, 8])).toBeGreaterThan(2 * ON_A_LINE);
    expect(under([-50, 5], [150, 5])).toBeLessThan(ON_A_DISK);
  });

  it("takes a disk as round", () => {
    // The centre is 5 from the nearest corner.
    expect([4.9, 5.1].map((radius) => costOf(radius, [33, 24]))).toEqual([0, ON_A_DISK]);
  });
});
