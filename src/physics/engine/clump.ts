import type { Bodies } from "./bodies.ts";
import type { Touch } from "./touching.ts";

/** One contact between members a and b of a clump. Member 0 stands for every wall and box. */
export interface Link {
  a: number;
  b: number;
  nx: number;
  ny: number;
  nz: number;
  touch: Touch;
}

/**
 * Balls that touch at one instant, copied out to be solved together. Velocities are three numbers a member. Most clumps
 * are small, and a typed array takes longer to make than such a clump takes to solve.
 */
export class Clump {
  readonly slots = [-1];
  readonly links: Link[];
  /** The links that a push on each member disturbs. */
  readonly linksOf: Link[][];
  readonly inverseMass: number[];
  readonly before: number[] = [0, 0, 0];
  readonly fastest: number;
  /** The change in each velocity that the latest `respond` worked out. Zero outside its links. */
  readonly change: number[];
  #responded: readonly Link[] = [];

  constructor(bodies: Bodies, touches: readonly Touch[]) {
    const members = new Map([[-1, 0]]);
    const member = (slot: number) => {
      if (!members.has(slot)) members.set(slot, this.slots.push(slot) - 1);
      return members.get(slot)!;
    };
    this.links = touches.map((touch) => {
      const [nx, ny, nz] = touch.normal;
      return { a: member(touch.slot), b: member(touch.other), nx, ny, nz, touch };
    });
    this.inverseMass = this.slots.map((slot) => (slot < 0 ? 0 : 1 / bodies.mass[slot]));
    this.linksOf = this.slots.map(() => []);
    for (const link of this.links)
      for (const end of [link.a, link.b]) if (this.inverseMass[end] > 0) this.linksOf[end].push(link);
    for (const slot of this.slots.slice(1))
      for (let axis = 0; axis < 3; axis++) this.before.push(bodies.component(slot, axis));
    this.fastest = this.before.reduce((fastest, component) => Math.max(fastest, Math.abs(component)), 0);
    this.change = this.before.slice().fill(0);
  }

  /** How fast a link's gap is opening: negative while it approaches. */
  parting({ a, b, nx, ny, nz }: Link, v: readonly number[]): number {
    return (
      nx * (v[3 * a] - v[3 * b]) + ny * (v[3 * a + 1] - v[3 * b + 1]) + nz * (v[3 * a + 2] - v[3 * b + 2])
    );
  }

  /** Gives each link its impulse. */
  push(v: number[], links: readonly Link[], impulses: ArrayLike<number>, factor = 1): void {
    for (let k = 0; k < links.length; k++) {
      const { a, b, nx, ny, nz } = links[k];
      const onA = factor * impulses[k] * this.inverseMass[a];
      const onB = factor * impulses[k] * this.inverseMass[b];
      v[3 * a] += onA * nx;
      v[3 * a + 1] += onA * ny;
      v[3 * a + 2] += onA * nz;
      v[3 * b] -= onB * nx;
      v[3 * b + 1] -= onB * ny;
      v[3 * b + 2] -= onB * nz;
    }
  }

  /** Works out `change` for these impulses, and returns the inverse mass that they meet as a whole. */
  respond(links: readonly Link[], impulses: ArrayLike<number>): number {
    const change = this.change;
    for (const { a, b } of this.#responded)
      for (let axis = 0; axis < 3; axis++) change[3 * a + axis] = change[3 * b + axis] = 0;
    this.#responded = links;
    this.push(change, links, impulses);
    let inverseMass = 0;
    for (let k = 0; k < links.length; k++) inverseMass += impulses[k] * this.parting(links[k], change);
    return inverseMass;
  }
}
