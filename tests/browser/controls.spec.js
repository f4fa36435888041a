// The shared controls, on head-on: 10 kg at 5 m/s meets 15 kg at −5 m/s unless a link says otherwise.
import { expect, test } from "@playwright/test";
import { centreOf, expectReadout, field, isPlaying, open, paramsOf, type } from "./helpers.js";

const HEAD_ON = "embed/head-on.html";
const button = (page, name) => page.getByRole("button", { name, exact: true });

test("a link sets the figure, and foreign keys and fragments are ignored", async ({ page }) => {
  await open(page, `${HEAD_ON}?m1=15&v1i=10&m2=5&v2i=5&utm_source=mail#?secret=abc`);
  await expectReadout(page, "v1f", 7.5);
  await expectReadout(page, "v2f", 12.5);
  await expect(page.locator(".problems")).toBeEmpty();
});

test("typed values are kept as given, off the slider's steps and beyond its ends", async ({ page }) => {
  await open(page, HEAD_ON);
  for (const [name, text] of Object.entries({ m1: "0,012", m2: " 1.2e3 kg", v1i: "+400", v2i: "−0.3" }))
    await type(field(page, name), text);
  expect(await paramsOf(page)).toMatchObject({ m1: 0.012, m2: 1200, v1i: 400, v2i: -0.3 });
  await expectReadout(page, "v2f", -0.3 + (2 * 0.012 * 400.3) / 1200.012);
});

test("a value that cannot be used is named, stays in its field, and spoils nothing", async ({ page }) => {
  await open(page, `${HEAD_ON}?m2=<img src=x>`);
  await expect(page.getByRole("alert")).toContainText("m2: “<img src=x>” is not a number");
  await type(field(page, "m1"), "1,000");
  await expect(page.getByRole("alert")).toContainText("m1: “1,000” is ambiguous");
  await type(field(page, "v1i"), "10");
  await expect(field(page, "m1")).toHaveValue("1,000");
  await expectReadout(page, "v1f", -8);
  await button(page, "Reset").click();
  await expect(page.locator(".problems")).toBeEmpty();
  await expect(field(page, "m1")).toHaveValue("10");
  await expectReadout(page, "v1f", -7);
});

for (const size of ["normal", "large"])
  test(`a dragged arrow stays under the pointer and sets a round number, at ${size} size`, async ({
    page,
  }) => {
    await open(page, `${HEAD_ON}?size=${size}`);
    const handle = page.getByRole("slider", { name: "Velocity of ball 1 before" });
    const [x, y] = await centreOf(handle);
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x - 30, y + 10, { steps: 4 });
    await expect.poll(async () => Math.abs((await centreOf(handle))[0] - (x - 30))).toBeLessThan(4);
    expect(String((await paramsOf(page)).v1i)).toMatch(/^[2-4](\.\d)?$/);
  });

test("stepping lands on the impact, and the link restores the values and the moment", async ({ page }) => {
  await open(page, `${HEAD_ON}?t=0.493`);
  await button(page, "Step forward").click();
  await expect(page.locator(".clock")).toHaveText("0.5 s");
  await type(field(page, "e"), "0.5");
  const clock = await page.locator(".clock").textContent();
  await button(page, "Link").click();
  await open(page, await page.locator(".tray textarea").inputValue());
  await expectReadout(page, "v1f", -4);
  await expect(page.locator(".clock")).toHaveText(clock);
  expect(await isPlaying(page)).toBe(false);
});

test("it plays once and stops, or with reduced motion waits on a telling frame", async ({ page }) => {
  await open(page, HEAD_ON);
  await expect(page.locator(".clock")).toHaveText("1 s");
  await expect(button(page, "Play")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, HEAD_ON);
  await expect(page.locator(".clock")).toHaveText("0.85 s");
  expect(await isPlaying(page)).toBe(false);
});

test("Play on the telling frame shows the run from its start, and elsewhere carries on", async ({ page }) => {
  const startOfPlay = () =>
    page.locator("collision-figure").evaluate((figure) => {
      figure.play();
      figure.pause();
      return Number(new URLSearchParams(figure.query).get("t"));
    });
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, HEAD_ON);
  expect(await startOfPlay()).toBe(0);
  await open(page, `${HEAD_ON}?t=0.9`);
  expect(await startOfPlay()).toBe(0.9);
});

for (const [guess, verdict] of [
  ["guess1=-7&guess2=3", /You have it/],
  ["guess1=5&guess2=-5", /the other root/],
  ["guess1=-1&guess2=-1", /keeps the momentum but breaks the energy law/],
  ["guess1=7&guess2=-3", /keeps the energy but breaks the momentum law/],
  ["guess1=0&guess2=0", /breaks both laws/],
  ["e=0&guess1=-7&guess2=3", /keeps the momentum. But this collision is not elastic, and leaves 12.5\sJ/],
])
  test(`predict mode keeps the answer back, then judges ${guess}`, async ({ page }) => {
    await open(page, `${HEAD_ON}?predict&${guess}`);
    await expect(page.locator('output[name="v1f"]')).toBeHidden();
    await button(page, "Predict").click({ force: true });
    await expect(button(page, "Play")).toBeDisabled();
    await button(page, "Show what happens").click();
    await expect(page.locator(".outcome")).toHaveText(verdict);
  });

test("what is locked cannot be moved by slider, handle or preset, and what is hidden is gone", async ({
  page,
}) => {
  await open(page, `${HEAD_ON}?lock=v1i&hide=m2,energy`);
  await expect(field(page, "v1i")).toBeDisabled();
  await expect(page.locator(".handle")).toHaveCount(1);
  await expect(button(page, "A nudge from behind")).toHaveCount(0);
  await expect(page.locator('[name="m2"], [data-panel="energy"]')).toHaveCount(0);
  await open(page, `${HEAD_ON}?lock=track`);
  await expect(page.locator(".handle").first()).toBeHidden();
});

test("a chart is redrawn for new values", async ({ page }) => {
  await page.setViewportSize({ width: 900, height: 1200 });
  await open(page, HEAD_ON);
  await type(field(page, "v1i"), "1000");
  await expect(page.locator('[data-panel="energy"]')).toContainText("×10⁶");
});

test("a prediction is asked for by slider when the picture is locked", async ({ page }) => {
  await open(page, "embed/head-on.html?predict=true");
  await expect(page.locator(".prediction p")).toContainText("Drag an arrow");
  await open(page, "embed/head-on.html?predict=true&lock=track");
  await expect(page.locator(".prediction p")).toHaveText("Set your guess with the sliders below.");
});
