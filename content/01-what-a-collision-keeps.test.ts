import { describe, expect, it } from "vitest";
import { roots } from "#physics";
import { defaults } from "#kit";
import { declaration as contact } from "#components/figures/contact/declaration.ts";
import { model as contactModel } from "#components/figures/contact/model.ts";
import { stateAt } from "#components/figures/contact/motion.ts";
import { declaration as headOn } from "#components/figures/head-on/declaration.ts";
import { model as headOnModel } from "#components/figures/head-on/model.ts";
import { near, readPage } from "./read-page.ts";

const { says, figure, exercises } = readPage("01-what-a-collision-keeps");

describe("the prose of chapter 1", () => {
  const opening = figure(headOn, 0);
  const guess = (guess1: number, guess2: number) => headOnModel({ ...opening, guess1, guess2 }).guess;

  it("opens with a ball that stops dead and hands over all its speed", () => {
    const { before, after } = headOnModel(opening);
    expect(after.velocities).toEqual(near([0, opening.v1i]));
    says(
      `two ${opening.m2} kg balls, one moving at ${opening.v1i} m/s. The momentum is ${before.momentum} kg·m/s`,
    );
    says(
      `add up to ${before.momentum / opening.m1}. They turned out to be ${after.velocities[0]} and ${after.velocities[1]}.`,
    );
    says(`began with ${before.energy} J`);
    says(`Velocities of 0 and 6 carry exactly ${after.energy} J`);
  });

  it("offers two other endings with the right momentum and the wrong energy", () => {
    says(`But 3 and 3 would also do, and so would -100 and 106`);
    for (const { momentum } of [guess(3, 3), guess(-100, 106)]) says(`The momentum is ${momentum} kg·m/s`);
    says(
      `would carry only ${guess(3, 3).energy} J, and the explosion would need over ${Math.floor(guess(-100, 106).energy / 1e4) * 1e4} J`,
    );
  });

  it("sends a light ball back almost as fast, or away at nearly twice the speed", () => {
    const shares = (words: string) => {
      const params = figure(headOn, 1, words);
      return headOnModel(params).after.velocities.map((velocity) => velocity / params.v1i);
    };
    expect(shares("a light ball hitting a heavy one")[0]).toBeLessThan(-0.9);
    const [heavy, light] = shares("a heavy ball hitting a light one");
    expect(heavy).toBeGreaterThan(0.9);
    expect(light).toBeGreaterThan(1.9);
  });

  it("has opposite forces and a steady momentum, while the energy dips to ½MV² and returns", () => {
    for (const index of [0, 1, 2]) {
      const params = figure(contact, index);
      const { samples, before, after } = contactModel(params);
      for (const { forces, momentum } of samples())
        expect([forces[0] + forces[1], momentum]).toEqual(near([0, before.momentum]));
      const least = Math.min(...samples().map(({ kinetic }) => kinetic));
      expect([least, after.kinetic]).toEqual(
        near([before.momentum ** 2 / (2 * (params.m1 + params.m2)), before.kinetic]),
      );
    }
  });

  it("quotes the totals of the harder puzzle", () => {
    const { before } = headOnModel(figure(headOn, 3));
    says(`with ${before.energy} J of energy and ${before.momentum} kg·m/s of momentum`);
  });
});

describe("the exercises of chapter 1", () => {
  const [totals, forces, handover, stored] = exercises;
  const hit = { m1: 3, v1i: 4, m2: 1, v2i: 0 };

  it("adds up momentum with signs and energy without", () => {
    const { momentum, energy } = roots({ m1: 2, v1i: 3, m2: 4, v2i: -1 });
    totals.says(`A 2 kg ball moves right at 3 m/s, and a 4 kg ball moves left at 1 m/s`);
    expect(totals.answers).toEqual([
      [momentum, 2 * 3 + 4 * 1],
      [energy, 9 - 2, 2 * energy],
    ]);
    totals.says(`= ${momentum}$ kg·m/s`);
    totals.says(`= ${energy}$ J`);
  });

  it("changes the light ball's velocity twenty times as much", () => {
    const [heavy, light] = roots({ m1: 20, v1i: 1, m2: 1, v2i: 0 }).bounce;
    forces.says(`A 20 kg ball hits a 1 kg ball`);
    forces.says(`a factor of ${light / (1 - heavy)}.`);
    expect(forces.rightOption).toBe("Neither");
  });

  it("describes a hit that is elastic", () => {
    const {
      bounce: [v1f, v2f],
      momentum,
      energy,
    } = roots(hit);
    handover.says(
      `A ${hit.m1} kg ball moving at ${hit.v1i} m/s hits a ${hit.m2} kg ball at rest, and carries on at ${v1f} m/s`,
    );
    expect(handover.answers).toEqual([[v2f, hit.v1i - v1f], [energy]]);
    handover.says(`= ${momentum}$ kg·m/s`);
    handover.says(`moves at ${v2f} m/s`);
    handover.says(`= ${energy}$ J before`);
  });

  it("stores what the centre of mass does not need", () => {
    const impact = contactModel({ ...defaults(contact.params), ...hit });
    const deepest = stateAt(impact, impact.duration / 2);
    expect(stored.answers).toEqual([near([deepest.stored, impact.before.kinetic, deepest.kinetic])]);
    stored.says(`= ${deepest.velocities[0]}$ m/s`);
    stored.says(`= ${deepest.kinetic}$ J. The other ${deepest.stored} J`);
  });
});
