import type { Box, Scene } from "#physics";
import { facesOnly, noApproachCheck, noStepBack, perAxis, type Resolver } from "./broken.ts";
import type { BugsParams } from "./declaration.ts";

/** A broken resolver, and the kind of scene that shows it up. */
interface Trial {
  resolver: Resolver;
  /** What it does wrong, in a few words. */
  fault: string;
  /** Whether it runs frame by frame. */
  stepped?: boolean;
  /** Whether ball 1 leaves an outline at each frame, to show where the resolver looked. */
  outlined?: boolean;
  /** Whether ball 1 may be aimed off-centre. */
  aimed?: boolean;
  radius?: number;
  /** Takes the place of ball 2. */
  box?: Box;
  /** The x at which the run would end if nothing were in ball 1's way. */
  finish: number;
}

export const TRIALS: Record<BugsParams["bug"], Trial> = {
  sticking: { resolver: noApproachCheck, fault: "no approach check", stepped: true, finish: 3.4 },
  tunnelling: {
    resolver: noStepBack,
    fault: "fixed steps can miss a hit",
    stepped: true,
    outlined: true,
    radius: 0.125,
    finish: 2,
  },
  late: {
    resolver: noStepBack,
    fault: "fixed steps find the hit late",
    stepped: true,
    outlined: true,
    aimed: true,
    finish: 1.6,
  },
  axes: { resolver: perAxis, fault: "one axis at a time", aimed: true, finish: 1.6 },
  faces: {
    resolver: facesOnly,
    fault: "faces only",
    aimed: true,
    box: { min: [-1, -0.7], max: [1, 0.3] },
    finish: 0.5,
  },
};

/** Ball 1 flies along x at something that rests at the origin. */
export function sceneOf({ bug, m1, m2, x1, y1, v1x, e }: BugsParams): Scene {
  const { aimed, box, radius = 0.5 } = TRIALS[bug];
  const one = { mass: m1, radius, position: [x1, aimed ? y1 : 0], velocity: [v1x, 0] };
  if (box) return { balls: [one], boxes: [box] };
  const two = { mass: m2, radius, position: [0, 0], velocity: [0, 0] };
  return { balls: [one, two], restitution: bug === "sticking" ? e : 1 };
}
