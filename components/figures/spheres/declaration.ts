import { component, declare, mass, number, restitution, toggle, type Params } from "#kit";
import { orbitParams } from "#kit/space/orbit.ts";

const offset = (label: string, value: number) =>
  number({ label, unit: "m", default: value, min: -1, max: 1, step: 0.02 });

const alongX = { v1x: 5, v1y: 0, v1z: 0, v2x: 0, v2y: 0, v2z: 0, e: 1, turn: 20, tilt: 24 };
const crossing = { v1x: 4, v1y: 0, v1z: -1, v2x: -1, v2y: 3, v2z: 1, e: 1 };

export const declaration = declare({
  id: "spheres",
  title: "Two spheres in space",
  summary: "The same formula in three dimensions. Turn the scene, and see the plane where the spheres touch.",
  chapter: 7,
  params: {
    m1: mass(1, 5),
    m2: mass(2, 5),
    v1x: component(1, "x", 5),
    v2x: component(2, "x", 0),
    v1y: component(1, "y", 0),
    v2y: component(2, "y", 0),
    v1z: component(1, "z", 0),
    v2z: component(2, "z", 0),
    // Where ball 1 is aimed, looking along its path from ball 2's frame. The radii add up to 1 m.
    side: offset("Aim right", 0.36),
    rise: offset("Aim high", -0.48),
    e: restitution(1),
    plane: toggle({ label: "Contact plane", default: true }),
    candidates: toggle({ label: "Sphere of answers", default: false }),
    ...orbitParams(20, 24),
  },
  presets: [
    { label: "From below", params: { ...alongX, m1: 5, m2: 5, side: 0.36, rise: -0.48 } },
    // From the usual side, ball 2 would leave straight away from the viewer.
    {
      label: "Crossing paths",
      params: { ...crossing, m1: 4, m2: 8, side: 0.2, rise: 0.5, turn: -45, tilt: 14 },
    },
    { label: "Dead centre", params: { ...alongX, m1: 5, m2: 15, side: 0, rise: 0 } },
  ],
});

export type SpheresParams = Params<typeof declaration>;
