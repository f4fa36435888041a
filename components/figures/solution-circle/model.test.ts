import { randomLcg } from "d3-random";
import { describe, expect, it } from "vitest";
import { ballsAt, centredPlane, defaults } from "#kit";
import { declaration, type CircleParams } from "./declaration.ts";
import { handles } from "./handles.ts";
import { model } from "./model.ts";
import { outcome } from "./outcome.ts";

const params = (changes: Partial<CircleParams>) => ({ ...defaults(declaration.params), ...changes });
const open = (changes: Partial<CircleParams>) => model(params(changes));
const near = (values: readonly number[]) => values.map((value) => expect.closeTo(value, 9));
const kept = (changes: Partial<CircleParams>) =>
  Object.values(open(changes).totals).map((total) => total.kept);

describe("the circle of answers", () => {
  it("leaves both velocities as dragged when no law is on", () => {
    const { velocities, totals } = open({ laws: "none", try1x: 1, try1y: 2, try2x: 3, try2y: 4 });
    expect(velocities.flat()).toEqual([1, 2, 3, 4]);
    expect(Object.values(totals).map((total) => total.after)).toEqual([8, 12, 30, -10]);
  });

  it.each(declaration.presets!)("opens “$label” on balls that part", ({ params: preset }) => {
    const { dx, dy } = params(preset);
    const [[x1, y1], [x2, y2]] = open(preset).velocities;
    expect((x1 - x2) * dx + (y1 - y2) * dy).toBeGreaterThan(0);
  });

  it("keeps one more total with each law", () => {
    const wish = { try1x: 1, try1y: 1 };
    expect(kept({ ...wish, laws: "none", try2y: 2 })).toEqual([false, false, false, false]);
    expect(kept({ ...wish, laws: "momentum" })).toEqual([true, true, false, false]);
    expect(kept({ ...wish, laws: "energy" })).toEqual([true, true, true, false]);
    expect(kept({ ...wish, laws: "angular" })).toEqual([true, true, true, true]);
  });

  it("offers two roots under three laws, and only the bounce to solid balls", () => {
    const wish = { laws: "angular", try1x: 6, try1y: 0 } as const;
    expect(open(wish).velocities.flat()).toEqual(near([5, 0, 0, 0]));
    expect(outcome(open(wish))).toContain("pass through");
    expect(open({ ...wish, solid: true }).velocities.flat()).toEqual(near([1.8, -2.4, 3.2, 2.4]));
  });

  it("puts the per-axis answer opposite the start, where only angular momentum objects", () => {
    expect(open({ m2: 8 }).marks.perAxis).toEqual(near([-3, 0]));
    expect(kept({ m2: 8, try1x: -3, try1y: 0 })).toEqual([true, true, true, false]);
  });

  it("gives parting balls a second root too, and rules it out", () => {
    const { marks, velocities, meet } = open({ v1x: -5, laws: "angular", solid: true });
    expect(meet).toBe(false);
    expect(marks.second).toEqual(near([-1.8, 2.4]));
    expect(velocities[0]).toEqual([-5, 0]);
  });

  it("plays whichever candidate is chosen, on a circle of radius m2 |w| / M", () => {
    const random = randomLcg(0.6);
    const any = () => 10 * random() - 5;
    for (let trial = 0; trial < 200; trial++) {
      const [m1, m2] = [6 + any(), 6 + any()];
      const [v1x, v1y, v2x, v2y, dx, dy, try1x, try1y] = Array.from({ length: 8 }, any);
      const laws = trial % 2 ? "energy" : "angular";
      const { run, velocities } = open({ laws, m1, m2, v1x, v1y, v2x, v2y, dx, dy, try1x, try1y });
      const [[x, y], M] = [velocities[0], m1 + m2];
      const fromCentre = Math.hypot(x - (m1 * v1x + m2 * v2x) / M, y - (m1 * v1y + m2 * v2y) / M);
      expect(fromCentre).toBeCloseTo((m2 * Math.hypot(v1x - v2x, v1y - v2y)) / M, 9);
      if (laws === "angular") expect(dx * (y - v1y) - dy * (x - v1x)).toBeCloseTo(0, 9);
      expect(ballsAt(run, run.duration).flatMap((ball) => ball.velocity)).toEqual(near(velocities.flat()));
    }
  });

  it("jumps to the other root at one press of an arrow key", () => {
    const plane = centredPlane({ x: 0, y: 0, width: 300, height: 300 }, [0, 0], 30);
    const chosen = params({ laws: "angular" });
    const [{ at, drag }] = handles(plane, chosen, model(chosen));
    expect(drag([at[0] + 7, at[1]])).toEqual({ try1x: 5, try1y: 0 });
  });

  it("refuses balls that share a centre, in words", () => {
    expect(() => open({ dx: 0, dy: 0 })).toThrow("cannot both be 0");
  });
});
