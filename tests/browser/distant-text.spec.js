// A chapter lets the browser skip text that is far off screen, and the reader must never notice.
import { expect, test } from "@playwright/test";
import { open, openSlowly, ready, unfoldEverything } from "./helpers.js";

const CHAPTER = "a-circle-of-answers.html";
const tops = (page) => page.locator(".prose > *").evaluateAll((all) => all.map((block) => block.offsetTop));
const topOnScreen = (locator) => locator.evaluate((block) => Math.round(block.getBoundingClientRect().top));
const endIsSkipped = (page) =>
  page
    .locator(".key")
    .last()
    .evaluate((block) => !block.firstElementChild.checkVisibility({ contentVisibilityAuto: true }));

test.use({ viewport: { width: 360, height: 700 }, contextOptions: { reducedMotion: "reduce" } });

test("a chapter lays out its top first, and the rest without moving what is being read", async ({ page }) => {
  const finish = await openSlowly(page, CHAPTER);
  await expect.poll(() => endIsSkipped(page)).toBe(true);
  const heading = page.locator("h2").nth(3);
  await heading.evaluate((heading) => heading.scrollIntoView());
  await expect(heading).toBeInViewport();
  const before = await topOnScreen(heading);
  await finish();
  expect(await endIsSkipped(page)).toBe(false);
  expect(Math.abs((await topOnScreen(heading)) - before)).toBeLessThanOrEqual(1);
});

for (const [width, height] of [
  [412, 915],
  [1280, 1000],
])
  test(`no chapter shifts as it arrives, at ${width} by ${height} px`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await page.addInitScript(() => {
      window.shifted = [];
      new PerformanceObserver((list) =>
        window.shifted.push(...list.getEntries().flatMap(({ sources }) => sources.map(({ node }) => node))),
      ).observe({ type: "layout-shift" });
    });
    await page.goto("index.html");
    const chapters = await page.locator(".contents a").evaluateAll((all) => all.map(({ href }) => href));
    expect(chapters).toHaveLength(10);
    for (const chapter of chapters) {
      await page.goto(chapter);
      await ready(page);
      const blocks = await page.evaluate(() =>
        window.shifted.filter((node) => node?.matches?.(".prose > *")).map((node) => node.tagName),
      );
      expect(blocks, chapter).toEqual([]);
    }
  });

test("a link to a heading has everything above it laid out at once", async ({ page }) => {
  const finish = await openSlowly(page, `${CHAPTER}#exercises`);
  const before = await tops(page);
  await finish();
  await expect(page.locator("#exercises")).toBeInViewport();
  expect(await tops(page)).toEqual(before);
});

test("a reload returns to the same line", async ({ page }) => {
  await open(page, CHAPTER);
  const heading = page.locator("h2").nth(3);
  await heading.evaluate((heading) => heading.scrollIntoView());
  const before = await topOnScreen(heading);
  await page.reload();
  await ready(page);
  await expect.poll(() => topOnScreen(heading)).toBe(before);
});

test("a chapter holds still, looks the same and turns with the phone once a figure is in use", async ({
  page,
}) => {
  const lastKey = () => page.locator(".key").last().screenshot();
  await page.setViewportSize({ width: 700, height: 360 });
  await open(page, CHAPTER);
  await unfoldEverything(page);
  const sideways = await tops(page);
  await page.setViewportSize({ width: 360, height: 700 });
  const [picture, upright] = [await lastKey(), await tops(page)];

  await page.locator('collision-figure [type="range"]').first().focus();
  await expect.poll(() => endIsSkipped(page)).toBe(true);
  expect(await tops(page)).toEqual(upright);
  expect((await lastKey()).equals(picture)).toBe(true);
  await page.setViewportSize({ width: 700, height: 360 });
  await expect.poll(() => tops(page)).toEqual(sideways);
});
