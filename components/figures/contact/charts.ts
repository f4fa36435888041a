import { timeAxis, type ChartSpec, type DataTable, type Series } from "#kit";
import type { Model } from "./model.ts";
import type { State } from "./motion.ts";

type Curve = Omit<Series, "points"> & { of: (state: State) => number };

const againstTime =
  (...curves: Curve[]) =>
  ({ samples, duration }: Model): ChartSpec => ({
    x: timeAxis(duration),
    series: curves.map(({ of, ...style }) => ({
      ...style,
      points: samples().map((state) => [state.time, of(state)]),
    })),
  });

export const forceChart = againstTime(
  { tone: "one", look: "area", of: ({ forces }) => forces[0] },
  { tone: "two", look: "area", of: ({ forces }) => forces[1] },
  { label: "ball 1", tone: "one", of: ({ forces }) => forces[0] },
  { label: "ball 2", tone: "two", of: ({ forces }) => forces[1] },
);

export const momentumChart = againstTime(
  { label: "total", tone: "ink", look: "total", of: ({ momentum }) => momentum },
  { label: "ball 1", tone: "one", of: ({ momenta }) => momenta[0] },
  { label: "ball 2", tone: "two", of: ({ momenta }) => momenta[1] },
);

export const energyChart = againstTime(
  { label: "kinetic", tone: "energy", of: ({ kinetic }) => kinetic },
  { label: "stored", tone: "muted", of: ({ stored }) => stored },
  { label: "total", tone: "ink", look: "total", of: ({ kinetic, stored }) => kinetic + stored },
);

export const dataTable = ({ samples }: Model): DataTable => ({
  columns: [
    "t (s)",
    ...[1, 2].flatMap((ball) => [`x${ball} (m)`, `v${ball} (m/s)`, `F${ball} (N)`]),
    "p (kg m/s)",
    "K (J)",
    "stored (J)",
  ],
  rows: samples().map(({ time, balls, forces, momentum, kinetic, stored }) => [
    time,
    ...balls.flatMap(({ position, velocity }, index) => [position[0], velocity[0], forces[index]]),
    momentum,
    kinetic,
    stored,
  ]),
});
