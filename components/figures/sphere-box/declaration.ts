import { choice, component, declare, mass, number, restitution, toggle, type Params } from "#kit";
import { orbitParams } from "#kit/space/orbit.ts";

const shown = (axis: string) =>
  axis !== "z" || ((params: Record<string, unknown>) => params.dimensions === "3");

const place = (axis: string, value: number) =>
  number({
    label: `Start [${axis}1]`,
    unit: "m",
    default: value,
    min: -4,
    max: 4,
    step: 0.1,
    tone: "one",
    control: shown(axis),
  });

const fromLeft = { m1: 2, m2: Infinity, x1: -4, v1x: 5, v1y: 0, v1z: 0, e: 1 };
/** A view of the end of the box that the ball comes to. */
const inSpace = { ...fromLeft, dimensions: "3", turn: 25, tilt: 24 } as const;

export const declaration = declare({
  id: "sphere-box",
  title: "A sphere and a box",
  summary: "Clamp the centre to the box, and faces, edges and corners become one case. In 2D and in 3D.",
  chapter: 8,
  params: {
    dimensions: choice({ label: "Space", default: "2", options: { 2: "2D", 3: "3D" } }),
    grown: toggle({ label: "Grow the box", default: false }),
    m1: mass(1, 2),
    m2: mass(2, Infinity, {
      min: 0.5,
      max: 500,
      step: 0.1,
      log: true,
      accepts: { positive: true, infinite: true },
    }),
    x1: place("x", -4),
    v1x: component(1, "x", 5),
    y1: place("y", 1.4),
    v1y: component(1, "y", 0),
    z1: place("z", 0),
    v1z: component(1, "z", 0, { control: shown("z") }),
    e: restitution(1),
    ...orbitParams(-22, 24),
  },
  presets: [
    { label: "Face", params: { ...fromLeft, x1: -2.5, y1: -3, z1: 0, v1x: 4, v1y: 3 } },
    { label: "Corner", params: { ...fromLeft, dimensions: "2", y1: 1.4 } },
    { label: "Edge in 3D", params: { ...inSpace, y1: 0, z1: 1.4 } },
    { label: "Corner in 3D", params: { ...inSpace, y1: 1.18, z1: 1.24 } },
    { label: "A light box", params: { ...fromLeft, dimensions: "2", y1: 1.4, m2: 2 } },
  ],
});

export type SphereBoxParams = Params<typeof declaration>;
