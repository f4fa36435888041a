import type { Clump, Link } from "./clump.ts";

/** Beside the fastest speed in the clump, an approach this slow has stopped. */
const STOPPED = 1e-14;

/**
 * The impulses, all of them pushes, that just stop every link from approaching: the joint e = 0 collision.
 * Conjugate gradients, started afresh whenever a link's impulse falls to zero or another link needs one.
 * `settled` is false if there are none, as when a ball is caught between things that cannot give way.
 */
export function stoppingImpulses(clump: Clump, links: readonly Link[], velocities: readonly number[]) {
  const count = links.length;
  const tolerance = STOPPED * clump.fastest;
  const parting = links.map((link) => clump.parting(link, velocities));
  const stiffness = links.map(({ a, b }) => 1 / (clump.inverseMass[a] + clump.inverseMass[b]));
  const [impulses, direction, pushing] = [0, 1, 2].map(() => parting.slice().fill(0));
  const unsettled = (_: Link, k: number) => pushing[k] === 1 && Math.abs(parting[k]) > tolerance;
  let previous = Infinity;

  for (let steps = 0; steps < 200 + 30 * count; steps++) {
    if (!links.some(unsettled)) {
      // Resting links join in at once, or a push would spread down a chain by one link a round.
      for (let k = 0; k < count; k++) {
        pushing[k] = Number(impulses[k] > 0 || parting[k] <= tolerance);
        if (pushing[k] && impulses[k] === 0) parting[k] = Math.min(parting[k], 0);
      }
      if (!links.some(unsettled)) return { impulses, settled: true };
      previous = Infinity;
    }

    let residual = 0;
    for (let k = 0; k < count; k++) residual += pushing[k] * stiffness[k] * parting[k] ** 2;
    let [furthest, blocker] = [Infinity, -1];
    for (let k = 0; k < count; k++) {
      direction[k] = pushing[k] * (direction[k] * (residual / previous) - stiffness[k] * parting[k]);
      if (direction[k] < 0 && impulses[k] / -direction[k] < furthest)
        [furthest, blocker] = [impulses[k] / -direction[k], k];
    }

    const best = residual / Math.max(clump.respond(links, direction), 0);
    const step = Math.min(best, furthest);
    if (!(step < Infinity)) break;
    for (let k = 0; k < count; k++) {
      impulses[k] = Math.max(impulses[k] + step * direction[k], 0);
      parting[k] += step * clump.parting(links[k], clump.change);
      if (impulses[k] === 0 && direction[k] < 0) pushing[k] = 0;
    }
    previous = step < best ? Infinity : residual;
    if (step < best) impulses[blocker] = pushing[blocker] = 0;
  }
  return { impulses, settled: false };
}
