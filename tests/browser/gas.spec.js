import { writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";

const figure = (page) => page.locator("collision-figure");
const button = (page, name) => page.getByRole("button", { name, exact: true });
const value = async (page, name) =>
  Number(await page.locator(`output[name=${name}]`).getAttribute("data-value"));
const collisions = (page) => expect.poll(() => value(page, "collisions"), { timeout: 30_000 });
const picture = (page) => page.locator("canvas").evaluate((canvas) => canvas.toDataURL());

/** Counts the workers that are started and ended, and the requests sent to them and answered. */
function countWork() {
  const work = (window.work = { started: 0, ended: 0, asked: 0, answered: 0 });
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      work.started++;
      this.addEventListener("message", () => work.answered++);
    }
    postMessage(...given) {
      work.asked++;
      super.postMessage(...given);
    }
    terminate() {
      work.ended++;
      super.terminate();
    }
  };
}

const work = (page) => page.evaluate(() => window.work);

const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame);
  }, count);

async function open(page, query = "") {
  await page.addInitScript(countWork);
  await page.goto(`embed/gas.html?${query}`);
  await page.locator("collision-figure[data-ready]").waitFor();
}

/** Waits until the worker has answered all it was asked, and the answer is on show. */
async function settle(page) {
  await page.waitForFunction(() => window.work.asked > 0 && window.work.asked === window.work.answered);
  await frames(page, 2);
}

async function expectIdle(page) {
  await frames(page, 5);
  await settle(page);
  const before = await work(page);
  await frames(page, 30);
  expect(await work(page)).toEqual(before);
}

test("it plays in one worker, which rests while it is paused or off screen", async ({ page }) => {
  await open(page);
  await collisions(page).toBeGreaterThan(0);
  await button(page, "Pause").click();
  await expectIdle(page);

  const paused = await value(page, "collisions");
  await button(page, "Play").click();
  await collisions(page).toBeGreaterThan(paused);
  await figure(page).evaluate((element) => (element.style.marginTop = "5000px"));
  await page.evaluate(() => scrollTo(0, 0));
  await expectIdle(page);
  expect(await work(page)).toMatchObject({ started: 1, ended: 0 });
});

test("no worker starts until it plays, and a sweep of a slider starts only one", async ({ page }) => {
  await page.clock.install({ time: 0 });
  await open(page, "autoplay=false");
  await page.clock.pauseAt(3_600_000);
  await page.clock.runFor(2000);
  await figure(page).evaluate((element) => element.play());
  for (let step = 11; step <= 25; step++) {
    await page.getByRole("slider", { name: "Area filled" }).fill(String(step / 100));
    await page.clock.runFor(100);
  }
  expect((await work(page)).started).toBe(0);
  await page.clock.resume();
  await collisions(page).toBeGreaterThan(0);
  expect((await work(page)).started).toBe(1);
});

test("Reset ends the worker and brings back the first picture", async ({ page }) => {
  await open(page, "autoplay=false&n=3000");
  const first = await picture(page);
  await button(page, "Play").click();
  await collisions(page).toBeGreaterThan(0);
  expect(await picture(page)).not.toBe(first);
  await button(page, "Reset").click();
  await collisions(page).toBe(0);
  // On a busy machine a fresh gas waits for a lull before it is drawn.
  await expect.poll(() => picture(page)).toBe(first);
  expect(await work(page)).toMatchObject({ started: 1, ended: 1 });
});

test("a link with t opens at that moment, where two masses share the energy", async ({ page }) => {
  await open(page, "n=4000&ratio=4&t=12");
  await settle(page);
  await expect(page.locator(".clock")).toHaveText(/^12\ss$/);
  expect(await value(page, "kept")).toBeCloseTo(100, 9);
  for (const name of ["k1", "k2"]) expect(Math.abs((await value(page, name)) - 31.25)).toBeLessThan(1.5);
});

test("with reduced motion it opens paused on a settled gas", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page);
  await expect(page.locator(".outcome")).toContainText("now scatter about");
  await expect(button(page, "Play")).toBeVisible();
});

test("a paused picture follows a change of theme", async ({ page }) => {
  await open(page, "autoplay=false");
  const light = await picture(page);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => picture(page)).not.toBe(light);
});

test("it says so when 100,000 disks run slower than real time", async ({ page }) => {
  // Hundreds of millions of collisions a second, which no machine keeps up with.
  await open(page, "n=100000&fill=0.7&ratio=10000");
  await expect(page.getByText("Slower than real time")).toBeVisible({ timeout: 30_000 });
});

test("it says so when workers are not allowed", async ({ page }) => {
  await page.addInitScript(() => delete window.Worker);
  await page.goto("embed/gas.html");
  await expect(page.getByRole("alert")).toContainText("could not be started");
});

test("its one file runs from a disk", async ({ page, request }, info) => {
  const file = info.outputPath("gas.html");
  writeFileSync(file, await (await request.get("embed/gas.html")).body());
  await page.goto(pathToFileURL(file).href);
  await collisions(page).toBeGreaterThan(0);
});

test("it runs in a frame that allows only scripts", async ({ page, baseURL }) => {
  const address = new URL("embed/gas.html", baseURL);
  await page.setContent(
    `<iframe sandbox="allow-scripts" width="800" height="700" src="${address}"></iframe>`,
  );
  await collisions(page.frameLocator("iframe")).toBeGreaterThan(0);
});

test("a large gas ends a hurried drag with its own picture", async ({ page }) => {
  await open(page, "n=100000&autoplay=false");
  const query = await figure(page).evaluate(async (element) => {
    const slider = element.querySelector('[type="range"][name="fill"]');
    for (let frame = 0; frame < 6; frame++) {
      slider.stepUp();
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
    }
    return element.query;
  });
  const fresh = await page.context().newPage();
  await open(fresh, query);
  await frames(fresh, 3);
  const wanted = await picture(fresh);
  await expect.poll(async () => (await picture(page)) === wanted).toBe(true);
});

test("a chart is not drawn for values that leave it out, in the moment before it is taken away", async ({
  page,
}) => {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await open(page, "ratio=4&hide=speeds,energy&autoplay=false");
  await page.locator(".chart > svg").waitFor();
  await page.waitForTimeout(1000);
  // The frame books the chart's redraw, which then comes due ahead of the next frame.
  await figure(page).evaluate((element) => {
    element.setAttribute("ratio", 9);
    queueMicrotask(() => requestAnimationFrame(() => element.setAttribute("ratio", 1)));
  });
  await expect(page.locator(".chart")).toHaveCount(0);
  expect(errors).toEqual([]);
});
