import { clamp } from "#physics";
import type { Obstacle, Rect } from "./mark.ts";

/** What it costs a label to lie across each kind of shape. */
export const [ON_A_LINE, ON_A_DISK] = [14, 60];

/** Everything on a stage that labels keep off. It is searched many times in a frame, so it is kept as plain numbers. */
export class Clutter {
  /** For each segment: the x and y of one end, those of the other, and the radius. */
  readonly #segments: number[] = [];

  add(obstacles: readonly Obstacle[]): void {
    for (const { points, radius } of obstacles)
      for (let end = points.length === 1 ? 0 : 1; end < points.length; end++) {
        const from = points[end && end - 1];
        this.#segments.push(from[0], from[1], points[end][0], points[end][1], radius);
      }
  }

  /** What it costs to cover the shapes under a box. */
  under({ x: left, y: top, width, height }: Rect): number {
    const all = this.#segments;
    const right = left + width;
    const bottom = top + height;
    let cost = 0;
    for (let at = 0; at < all.length; at += 5) {
      const x = all[at];
      const y = all[at + 1];
      const runX = all[at + 2] - x;
      const runY = all[at + 3] - y;
      const radius = all[at + 4];
      // The segment's middle as seen from the box's, and half the size of the box grown by the radius.
      const offX = x + (runX - left - right) / 2;
      const offY = y + (runY - top - bottom) / 2;
      const halfX = width / 2 + radius;
      const halfY = height / 2 + radius;
      if (!(Math.abs(offX) <= halfX + Math.abs(runX) / 2 && Math.abs(offY) <= halfY + Math.abs(runY) / 2))
        continue;
      const crosses =
        runX || runY
          ? Math.abs(offX * runY - offY * runX) <= halfX * Math.abs(runY) + halfY * Math.abs(runX)
          : (x - clamp(x, left, right)) ** 2 + (y - clamp(y, top, bottom)) ** 2 < radius ** 2;
      if (!crosses) continue;
      // A line that runs along the words strikes out more of them than one that cuts across.
      const along = Math.min(width, Math.abs(runX), (height * Math.abs(runX)) / (Math.abs(runY) || 1));
      cost += radius > 2 ? ON_A_DISK : ON_A_LINE * clamp(along / (2 * height), 1, 3);
    }
    return cost;
  }
}
