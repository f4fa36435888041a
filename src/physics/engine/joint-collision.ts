import { impulse } from "../impulse.ts";
import type { Clump, Link } from "./clump.ts";
import { stoppingImpulses } from "./stopping-impulses.ts";

/** Beside the fastest speed in the clump, an approach this slow is rounding. */
export const NOISE = 1e-13;
const ALONE = [1];

interface Outcome {
  velocities: number[];
  /** A link appears once for each time it was hit. */
  hits: Link[];
}

/**
 * Generalized reflections (Smith, Kaufman, Vouga, Tamstorf and Grinspun, 2012): bounce the approaching links
 * together, and repeat until none approaches. Returns nothing if that never ends, as for a ball with no room to move.
 */
function reflect(clump: Clump): Outcome | undefined {
  const velocities = clump.before.slice();
  const hits: Link[] = [];
  const most = 400_000 + 500 * clump.links.length;
  let suspects: Iterable<Link> = clump.links;

  for (let tried = 0; tried < most;) {
    const approaching: Link[] = [];
    for (const link of suspects)
      if (clump.parting(link, velocities) < (-NOISE / 2) * clump.fastest) approaching.push(link);
    if (approaching.length === 0) return { velocities, hits };
    tried += approaching.length;

    // The stopping impulses give the proportions. The one formula gives the size that keeps the energy exactly.
    const shares =
      approaching.length === 1 ? ALONE : stoppingImpulses(clump, approaching, velocities).impulses;
    const closing = approaching.reduce(
      (sum, link, k) => sum + shares[k] * clump.parting(link, velocities),
      0,
    );
    const size = impulse(closing, 1, clump.respond(approaching, shares), 1);
    if (!Number.isFinite(size)) break;
    clump.push(velocities, approaching, shares, size);

    const disturbed = new Set<Link>();
    approaching.forEach((link, k) => {
      if (shares[k] > 0) hits.push(link);
      for (const end of [link.a, link.b]) for (const next of clump.linksOf[end]) disturbed.add(next);
    });
    suspects = disturbed;
  }
}

function stop(clump: Clump): Outcome & { settled: boolean } {
  const velocities = clump.before.slice();
  const { impulses, settled } = stoppingImpulses(clump, clump.links, velocities);
  clump.push(velocities, clump.links, impulses);
  // A light ball between heavy ones is left with the rounding of two huge impulses. A second pass takes that out.
  if (settled) clump.push(velocities, clump.links, stoppingImpulses(clump, clump.links, velocities).impulses);
  return { velocities, settled, hits: clump.links.filter((_, k) => impulses[k] > 0) };
}

/** e parts of the elastic outcome and 1 − e of the dead one. Returns nothing if the clump cannot go on. */
export function jointCollision(clump: Clump, e: number): Outcome | undefined {
  const driven = clump.slots.some(
    (_, k) => clump.inverseMass[k] === 0 && clump.before.slice(3 * k, 3 * k + 3).some(Boolean),
  );
  const dead = e < 1 || driven ? stop(clump) : undefined;
  if (driven && !dead!.settled) return undefined;
  if (e === 0) return dead;

  const elastic = reflect(clump);
  if (e === 1) return elastic;
  // Bounces without end, each losing a little, lose everything.
  if (!elastic) return dead;
  return {
    hits: elastic.hits,
    velocities: elastic.velocities.map((v, k) => e * v + (1 - e) * dead!.velocities[k]),
  };
}
