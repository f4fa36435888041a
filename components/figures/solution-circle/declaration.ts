import { choice, component, declare, mass, number, toggle, velocity, type Params } from "#kit";

const candidate = (ball: 1 | 2, axis: string, value: number) =>
  velocity(ball, value, { label: `Candidate [v${ball}f${axis}]`, control: false });

const offset = (axis: string, value: number) =>
  number({ label: `Offset [d${axis}]`, unit: "m", default: value, min: -5, max: 5, step: 0.25 });

const SHOT = { m1: 2, v1x: 5, v1y: 0, v2x: 0, v2y: 0, dx: -4, dy: -3 };

export const declaration = declare({
  id: "solution-circle",
  title: "The circle of answers",
  summary:
    "Drag an outcome of an off-centre hit, and switch on the laws: the plane shrinks to a circle, to two points, and to one.",
  chapter: 6,
  params: {
    laws: choice({
      label: "Keep",
      default: "energy",
      options: { none: "Nothing", momentum: "[*p]", energy: "[*p], [K]", angular: "[*p], [K], [L]" },
    }),
    solid: toggle({ label: "No passing through", default: false, control: ({ laws }) => laws === "angular" }),
    peraxis: toggle({ label: "Mark the per-axis answer", default: true }),
    m1: mass(1, 2),
    m2: mass(2, 2),
    v1x: component(1, "x", 5),
    v2x: component(2, "x", 0),
    v1y: component(1, "y", 0),
    v2y: component(2, "y", 0),
    dx: offset("x", -4),
    dy: offset("y", -3),
    try1x: candidate(1, "x", 3.2),
    try1y: candidate(1, "y", -2.4),
    try2x: candidate(2, "x", 3),
    try2y: candidate(2, "y", 2),
  },
  // Each brings a candidate in which the balls part.
  presets: [
    { label: "Equal balls", params: { ...SHOT, m2: 2, try1x: 3.2, try1y: -2.4 } },
    { label: "Light meets heavy", params: { ...SHOT, m2: 8, try1x: -2.2, try1y: -2.4 } },
    {
      label: "Crossing paths",
      params: { m1: 2, m2: 3, v1x: 4, v1y: 1, v2x: -1, v2y: 4, dx: -3, dy: 4, try1x: 2, try1y: 6.2 },
    },
  ],
});

export type CircleParams = Params<typeof declaration>;
