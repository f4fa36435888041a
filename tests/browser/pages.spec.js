// What holds on every page of the site.
import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { auditFigures } from "./audit.js";
import { collectErrors, figures, open, openSlowly, pages, unfoldEverything } from "./helpers.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

for (const name of pages) {
  test(`${name} fits 320 px, asks nothing of other hosts, and links only to what exists`, async ({
    page,
    baseURL,
  }) => {
    await page.setViewportSize({ width: 320, height: 700 });
    const errors = collectErrors(page);
    page.on(
      "request",
      (request) =>
        /^https?:/.test(request.url()) && !request.url().startsWith(baseURL) && errors.push(request.url()),
    );
    await open(page, name);
    await unfoldEverything(page);
    expect(await page.evaluate(auditFigures)).toEqual([]);
    await page.evaluate(() => document.querySelectorAll(".with-numbers").forEach((box) => box.click()));
    expect(await page.evaluate(auditFigures)).toEqual([]);

    const links = await page.locator("a[href]").evaluateAll((all) => all.map((link) => link.href));
    const leadsSomewhere = ({ pathname, hash }) =>
      existsSync(`dist${pathname}`) &&
      (!hash ||
        readFileSync(`dist${pathname}`, "utf8").includes(`id="${decodeURIComponent(hash.slice(1))}"`));
    expect(
      [...new Set(links)].filter((link) => link.startsWith(baseURL) && !leadsSomewhere(new URL(link))),
    ).toEqual([]);
    expect(errors).toEqual([]);
  });

  for (const [colorScheme, width] of [
    ["light", 1280],
    ["dark", 360],
  ])
    test(`${name} has no WCAG 2.2 AA violation, ${colorScheme} at ${width} px`, async ({ page }) => {
      await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
      await page.setViewportSize({ width, height: 800 });
      await open(page, name);
      await unfoldEverything(page);
      const { violations } = await new AxeBuilder({ page })
        .options({ resultTypes: ["violations"] })
        .withTags([...WCAG, "best-practice"])

        .analyze();
      expect(
        violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 140)}`)),
      ).toEqual([]);
    });
}

for (const name of pages.filter((name) =>
  readFileSync(`dist/${name}`, "utf8").includes("<collision-figure "),
)) {
  test(`${name} needs at most 45 kB of script before its first figure responds`, async ({ page }) => {
    await page.addInitScript(() =>
      new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, {
        subtree: true,
        attributeFilter: ["data-ready"],
      }),
    );
    await open(page, name);
    const scripts = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter((entry) => entry.name.endsWith(".js") && entry.startTime < window.readyAt)
        .map((entry) => new URL(entry.name).pathname),
    );
    expect(scripts.length).toBeGreaterThan(0);
    expect(
      scripts.reduce((sum, path) => sum + gzipSync(readFileSync(`dist${path}`)).length, 0),
    ).toBeLessThanOrEqual(45_000);
  });

  test(`${name} weighs under half of PhET's Collision Lab, with every chart and font fetched`, async ({
    page,
  }) => {
    const fetched = new Set();
    page.on(
      "request",
      (request) => request.url().startsWith("http") && fetched.add(new URL(request.url()).pathname),
    );
    const errors = collectErrors(page);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await page.setViewportSize({ width: 412, height: 30_000 });
    await open(page, name);
    await expect(page.locator(".chart > .for-narrow")).toHaveCount(0);
    const sent = (path) => (path.endsWith(".woff2") ? (file) => file : gzipSync)(readFileSync(`dist${path}`));
    const weight = [...fetched].reduce((sum, path) => sum + sent(path).length, 0);
    expect(weight).toBeLessThan(467_000 / 2);
    expect(errors).toEqual([]);
  });

  for (const width of [360, 1280])
    test(`${name} shows its figures without JavaScript, and nothing moves as they come alive at ${width} px`, async ({
      browser,
      baseURL,
    }) => {
      const page = await browser.newPage({ viewport: { width, height: 800 }, baseURL });
      const boxes = async () => {
        await page.evaluate(() => document.fonts.ready);
        return page
          .locator("collision-figure, collision-figure .panel")
          .evaluateAll((all) => all.map((part) => Math.round(part.getBoundingClientRect().bottom)));
      };
      const finish = await openSlowly(page, name);
      // With no JavaScript at all, distant text is never skipped.
      await page.evaluate(() => document.documentElement.classList.remove("arriving"));
      for (const panel of await page
        .locator("collision-figure .panel:not(.veiled) > :is(.stage, .chart)")
        .all())
        await expect(panel.locator("div > svg").filter({ visible: true })).toHaveCount(1);
      const before = await boxes();
      await finish();
      expect(await boxes()).toEqual(before);
      await page.close();
    });
}

test("an unknown address gets the 404 page, with working links", async ({ page }) => {
  expect((await page.goto("no/such/page")).status()).toBe(404);
  await page.getByRole("link", { name: "Choosing the root" }).click();
  await expect(page.locator("h1")).toHaveText("Choosing the root");
});

test("the formulas print on one page", async ({ page }) => {
  await page.goto("formulas.html");
  for (const format of ["A4", "Letter"])
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("every character of every formula is in the cut-down fonts", async ({ page }) => {
  const session = await page.context().newCDPSession(page);
  await session.send("DOM.enable");
  await session.send("CSS.enable");
  const missing = [];
  for (const name of [...pages, ...figures.map(({ id }) => `embed/${id}.html`)]) {
    await open(page, name);
    // One sample of each character in each face, from folded and hidden formulas too.
    const samples = await page.evaluate(async () => {
      const samples = new Map();
      for (const atom of document.querySelectorAll(
        ".katex-html span:not(:has(*), [data-slot]), .symbol, .vector",
      )) {
        const { fontFamily, fontStyle, fontWeight } = getComputedStyle(atom);
        for (const textContent of atom.textContent.replace(/[\s\u200b]/g, "")) {
          const sample = Object.assign(document.createElement("div"), { textContent, className: "sample" });
          Object.assign(sample.style, { fontFamily, fontStyle, fontWeight });
          samples.set(sample.outerHTML, sample);
        }
      }
      document.body.append(...samples.values());
      document.body.getBoundingClientRect();
      await document.fonts.ready;
      return [...samples.keys()];
    });
    const { root } = await session.send("DOM.getDocument");
    const { nodeIds } = await session.send("DOM.querySelectorAll", {
      nodeId: root.nodeId,
      selector: ".sample",
    });
    for (const [index, nodeId] of nodeIds.entries()) {
      const { fonts } = await session.send("CSS.getPlatformFontsForNode", { nodeId });
      if (!fonts[0]?.isCustomFont) missing.push(`${name}: ${samples[index]}`);
    }
  }
  expect(missing).toEqual([]);
});
