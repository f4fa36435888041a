import { simulate, type Scene } from "#physics";
import type { Moment, Run } from "./run.ts";

/**
 * Runs the simulator. After `most` collisions the run is cut short, and its duration says where. Collisions less than
 * `blur` seconds apart are a rattle, of which each stretch that long is one moment.
 */
export function record(scene: Scene, duration: number, most = 2000, blur = 0): Run {
  const simulation = simulate(scene);
  const moments: Moment[] = [{ time: 0, balls: simulation.balls(), contacts: [] }];
  let left = most;
  const next = (limit: number) => (left-- > 0 ? simulation.advanceToCollision(limit) : []);
  for (let contacts; (contacts = next(duration)).length > 0;) {
    if (simulation.time - moments.at(-1)!.time < blur) {
      const until = Math.min(simulation.time + blur, duration);
      for (let more; (more = next(until)).length > 0;) for (const contact of more) contacts.push(contact);
    }
    moments.push({ time: simulation.time, balls: simulation.balls(), contacts });
  }
  return { duration: simulation.time, moments };
}
