import { h, meter, quantity, readout, rich, type Frame } from "#kit";
import type { ContactParams } from "./declaration.ts";
import type { Model } from "./model.ts";
import { stateAt } from "./motion.ts";

export function bars({ model, time }: Frame<ContactParams, Model>) {
  const { before, after } = model;
  const { kinetic, stored, momentum } = stateAt(model, time);
  const energyBar = (energy: number) => ({ share: energy / before.kinetic, reading: quantity(energy, "J") });
  const outgoing = (ball: number) =>
    h(
      "span",
      { style: "white-space:nowrap" },
      rich(`[v${ball}f] = `),
      readout(`v${ball}f`, after.velocities[ball - 1]),
      " m/s",
    );
  return h(
    "div",
    { style: "display:grid;gap:4px;width:100%;max-width:28rem;margin-inline:auto" },
    meter({ label: "Kinetic energy", tone: "energy", ...energyBar(kinetic) }),
    meter({ label: "Stored energy", tone: "muted", ...energyBar(stored) }),
    meter({
      label: "Total momentum",
      tone: "momentum",
      share: (1 + momentum / (Math.abs(before.momenta[0]) + Math.abs(before.momenta[1]) || 1)) / 2,
      zero: 0.5,
      target: 0.5,
      reading: quantity(momentum, "kg·m/s"),
    }),
    h("div", {}, "After: ", outgoing(1), ", ", outgoing(2)),
  );
}
