import { describe, expect, it } from "vitest";
import { kineticEnergy, roots } from "#physics";
import { declaration as contact } from "#components/figures/contact/declaration.ts";
import { model as contactModel } from "#components/figures/contact/model.ts";
import { declaration as fixedDisk } from "#components/figures/fixed-disk/declaration.ts";
import { model as diskModel } from "#components/figures/fixed-disk/model.ts";
import { declaration as headOn } from "#components/figures/head-on/declaration.ts";
import { model as headOnModel } from "#components/figures/head-on/model.ts";
import { near, readPage } from "../read-page.ts";

const energy = (mass: number, speed: number) => kineticEnergy([{ mass, velocity: [speed] }]);

describe("the lesson on momentum and energy", () => {
  const {
    says,
    figure,
    exercises: [clay, ratio],
  } = readPage("pages/lesson-momentum-and-energy");

  it("stops two lumps that had energy and no momentum", () => {
    const {
      params: { m1, v1i, m2, v2i },
      before,
      after,
    } = headOnModel(figure(headOn, 0));
    says(`Two ${m2} kg lumps of clay meet head on, each at ${v1i} m/s`);
    expect([before.momentum, after.momentum, after.energy]).toEqual(near([0, 0, 0]));
    clay.says(`had +${m1 * v1i} and ${m2 * v2i} kg·m/s`);
    clay.says(`$${energy(m1, v1i)} + ${energy(m2, v2i)} = ${before.energy}$ J`);
    expect(clay.rightOption).toBe("Nothing: the total was zero all along.");
    says(`a total of ${m1 * v1i - m2 * v2i} kg·m/s`);
  });

  it("keeps the momentum at any restitution, and the energy only at 1", () => {
    for (const e of [0, 0.5, 0.99, 1]) {
      const { before, after } = headOnModel({ ...figure(headOn, 1), e });
      expect(after.momentum).toBeCloseTo(before.momentum, 9);
      expect(before.energy - after.energy < 1e-9).toBe(e === 1);
    }
  });

  it("compares two balls of equal momentum", () => {
    ratio.says(`A 1 kg ball at 6 m/s and a 6 kg ball at 1 m/s`);
    expect(ratio.answers).toEqual([[energy(1, 6) / energy(6, 1), 1, 6 ** 2]]);
    ratio.says(`${energy(1, 6)} J and ${energy(6, 1)} J`);
  });
});

describe("the lesson on the wall", () => {
  const {
    says,
    figure,
    exercises: [taken, noEnergy],
  } = readPage("pages/lesson-the-wall");
  const disk = (m2: number) => diskModel({ ...figure(fixedDisk, 0), m2 });

  it("gives the heavy ball nearly twice the momentum that came in, and hardly any energy", () => {
    const {
      params: { m1, v1i, m2 },
      before,
      after,
    } = headOnModel(figure(headOn, 0));
    says(
      `A ${m1} kg ball at ${v1i} m/s hits a ${m2} kg ball at rest, elastically. The light ball has ${before.momentum} kg·m/s`,
    );
    expect((m2 * after.velocities[1]) / before.momentum).toBeCloseTo(2, 1);
    expect(energy(m2, after.velocities[1]) / before.energy).toBeLessThan(0.01);
    says(`start with the target at ${figure(fixedDisk, 0).m2} kg`);
  });

  it("has a wall take momentum and no energy", () => {
    const {
      p1i: [before],
      p1f: [after],
      p2f: [wall],
      energies,
    } = disk(Infinity);
    expect(taken.answers).toEqual([[wall, 0, before]]);
    taken.says(`from $+${before}$ to $${after}$ kg·m/s, a change of $${after - before}$`);
    noEnergy.says(`settles at ${wall} kg·m/s`);
    expect(energies.disk).toBe(0);
    expect(noEnergy.rightOption).toContain("Its velocity is tiny");
  });

  it("sets the Earth moving", () => {
    says(
      `the Earth, at $6 \\times 10^{24}$ kg, recoils. It is about $${Math.round(disk(6e24).v2f[0] * 1e24)} \\times 10^{-24}$ m/s`,
    );
  });
});

describe("the lesson on who pushes harder", () => {
  const {
    says,
    figure,
    exercises: [unequal, lorry],
  } = readPage("pages/lesson-who-pushes-harder");
  const {
    params: { m1, v1i, m2 },
    samples,
    after,
  } = contactModel(figure(contact, 0));

  it("has equal forces change one velocity ten times as much as the other", () => {
    says(`A ${m1} kg ball at ${v1i} m/s hits a ${m2} kg ball at rest`);
    for (const { forces } of samples()) expect(forces[0] + forces[1]).toBe(0);
    expect(after.velocities[1] / (v1i - after.velocities[0])).toBeCloseTo(10, 9);
    unequal.says(`ten times the mass`);
    expect(unequal.rightOption).toContain("change in velocity");
  });

  it("has the same forces when the light ball does the moving", () => {
    const reversed = contactModel(figure(contact, 1, "the light ball do the moving"));
    expect([reversed.params.v1i, reversed.fate]).toEqual([0, "bounce"]);
    expect(reversed.samples().map(({ forces }) => forces)).toEqual(samples().map(({ forces }) => forces));
  });

  it("passes a lorry's impulse to a car", () => {
    const [v1f, v2f] = roots({ m1: 20_000, v1i: 5.25, m2: 1000, v2i: 0 }).bounce;
    const slowing = 5.25 - v1f;
    lorry.says(`A 20000 kg lorry hits a 1000 kg car, and slows by ${slowing} m/s`);
    expect(lorry.answers).toEqual([near([v2f, slowing, slowing / 20])]);
    lorry.says(`= ${1000 * v2f}$ N·s on each. On 1000 kg, that makes ${v2f} m/s`);
  });
});
