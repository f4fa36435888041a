import { impulse } from "../impulse.ts";
import type { Contact } from "../types.ts";
import { dot } from "../vector.ts";
import { STRIDE, VELOCITY, type Bodies } from "./bodies.ts";
import { Clump } from "./clump.ts";
import { CLOSING_GAP, COLLAPSE, CollapseGuard, ELASTIC, ORDINARY } from "./collapse.ts";
import { crushError } from "./crush.ts";
import type { Forecast } from "./forecast.ts";
import { jointCollision, NOISE } from "./joint-collision.ts";
import { clumpOf, describe, pairContact, type Touch } from "./touching.ts";

/**
 * Resolves the collision that a forecast has come to, and returns how many hits it made. Nearly every collision is one
 * lone contact, so that is assumed, and undone if the new forecasts find anything else touching.
 */
export class Collisions {
  /** When set, each hit is added to it. */
  log?: Contact[];
  readonly #bodies: Bodies;
  readonly #forecast: Forecast;
  readonly #restitution: number;
  readonly #guard?: CollapseGuard;

  constructor(bodies: Bodies, forecast: Forecast, restitution: number) {
    this.#bodies = bodies;
    this.#forecast = forecast;
    this.#restitution = restitution;
    if (restitution < 1) this.#guard = new CollapseGuard(bodies);
  }

  pair(slot: number, other: number): number {
    const bodies = this.#bodies;
    const forecast = this.#forecast;
    const guard = this.#guard;
    const state = bodies.state;
    const now = forecast.clock[0];
    const inverseA = 1 / bodies.mass[slot];
    const inverseB = 1 / bodies.mass[other];
    const treatment = this.#treatment(slot, other);
    if (inverseA + inverseB === 0 || treatment === COLLAPSE) return this.joint(slot, other);

    bodies.moveTo(slot, now);
    bodies.moveTo(other, now);
    const dx = state[STRIDE * slot] - state[STRIDE * other];
    const dy = state[STRIDE * slot + 1] - state[STRIDE * other + 1];
    const dz = state[STRIDE * slot + 2] - state[STRIDE * other + 2];
    const a = STRIDE * slot + VELOCITY;
    const b = STRIDE * other + VELOCITY;
    const ax = state[a],
      ay = state[a + 1],
      az = state[a + 2];
    const bx = state[b],
      by = state[b + 1],
      bz = state[b + 2];
    const dDotD = dx * dx + dy * dy + dz * dz;
    if (dDotD === 0)
      throw new RangeError(`${bodies.name(slot)} has gone too far, for its size, for a double to place it.`);
    const dDotW = Math.min(dx * (ax - bx) + dy * (ay - by) + dz * (az - bz), 0);
    const e = treatment === ELASTIC ? 1 : this.#restitution;
    const j = impulse(dDotW, dDotD, inverseA + inverseB, e);
    state[a] = ax + j * inverseA * dx;
    state[a + 1] = ay + j * inverseA * dy;
    state[a + 2] = az + j * inverseA * dz;
    state[b] = bx - j * inverseB * dx;
    state[b + 1] = by - j * inverseB * dy;
    state[b + 2] = bz - j * inverseB * dz;

    forecast.touches = 0;
    forecast.changedCourse(slot);
    forecast.changedCourse(other);
    forecast.renew(slot, other);
    forecast.renew(other, slot);
    if (forecast.touches > 0) {
      state.set([ax, ay, az], a);
      state.set([bx, by, bz], b);
      return this.joint(slot, other);
    }
    guard?.noteHit(slot, now, treatment);
    guard?.noteHit(other, now, treatment);
    this.log?.push(pairContact(bodies, slot, other));
    return 1;
  }

  wall(slot: number, face: number): number {
    const bodies = this.#bodies;
    const forecast = this.#forecast;
    const now = forecast.clock[0];
    const treatment = this.#treatment(slot, slot);
    if (bodies.mass[slot] === Infinity || treatment === COLLAPSE) return this.joint(slot);

    const axis = face >> 1;
    const side = face & 1;
    const before = bodies.component(slot, axis);
    const e = treatment === ELASTIC ? 1 : this.#restitution;
    bodies.moveTo(slot, now);
    bodies.state[STRIDE * slot + VELOCITY + axis] += impulse(before, 1, 1, e);

    forecast.touches = 0;
    forecast.changedCourse(slot);
    forecast.renew(slot);
    if (forecast.touches > 1) {
      bodies.state[STRIDE * slot + VELOCITY + axis] = before;
      return this.joint(slot);
    }
    this.#guard?.noteHit(slot, now, treatment);
    this.log?.push({ kind: "wall", ball: bodies.id[slot], axis, side });
    return 1;
  }

  /** Everything that touches this ball, directly or through others, at once. */
  joint(slot: number, partner = slot): number {
    const bodies = this.#bodies;
    const forecast = this.#forecast;
    const now = forecast.clock[0];
    const treatment = this.#treatment(slot, partner);
    const start = bodies.mass[slot] < Infinity ? slot : partner;
    const touches = clumpOf(
      bodies,
      forecast.neighbours,
      start,
      now,
      treatment === COLLAPSE ? CLOSING_GAP : 0,
    );
    const clump = new Clump(
      bodies,
      touches.filter((touch) => !this.#isStandOff(touch)),
    );
    const members = clump.slots.slice(1);
    const outcome =
      (treatment === ELASTIC && jointCollision(clump, 1)) ||
      jointCollision(clump, treatment === COLLAPSE ? 0 : this.#restitution);
    if (!outcome)
      throw crushError(
        bodies,
        members.find((member) => bodies.mass[member] < Infinity)!,
      );

    members.forEach((member, index) => {
      bodies.moveTo(member, now);
      for (let axis = 0; axis < 3; axis++)
        bodies.state[STRIDE * member + VELOCITY + axis] = outcome.velocities[3 * (index + 1) + axis];
      if (bodies.mass[member] < Infinity) bodies.noise[member] = 2 * NOISE * clump.fastest;
    });
    const changed = new Set([slot, partner, ...members]);
    for (const member of changed) forecast.changedCourse(member);
    for (const member of changed) forecast.renew(member);
    const hit = new Set<number>();
    for (const { a, b } of outcome.hits) hit.add(a).add(b);
    for (const member of hit) if (member > 0) this.#guard?.noteHit(clump.slots[member], now, treatment);
    for (const { touch } of this.log ? outcome.hits : []) this.log!.push(touch.contact);
    return outcome.hits.length;
  }

  #treatment(slot: number, other: number): number {
    const guard = this.#guard;
    const now = this.#forecast.clock[0];
    return guard ? Math.max(guard.treatment(slot, now), guard.treatment(other, now)) : ORDINARY;
  }

  /** Two immovable things may lie side by side, but nothing can settle an impact between them. */
  #isStandOff(touch: Touch): boolean {
    const bodies = this.#bodies;
    const { slot, other, normal } = touch;
    if (bodies.mass[slot] < Infinity || bodies.mass[other] < Infinity) return false;
    const relative = (axis: number) =>
      bodies.component(slot, axis) - (other < 0 ? 0 : bodies.component(other, axis));
    if (-dot(normal, [0, 1, 2].map(relative)) <= bodies.creep(slot) / 2) return true;
    throw new RangeError(`${describe(touch)} collide, and both have infinite mass, so neither can give way.`);
  }
}
