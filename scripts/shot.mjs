// Screenshots for looking at your work, written to shots/. Faults that a script can see are printed.
//   npm run shot -- "head-on?m1=1200&t=0.3" …     figures, built on the spot: phone, desktop, and phone in the dark
//   npm run shot -- http://localhost:4321/x.html  a served page, in slices: phone and desktop (DARK=1 for dark)
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { embedAssets } from "../src/build/embed-page.ts";
import { auditFigures } from "../tests/browser/audit.js";
import { launchChromium } from "./chromium.mjs";

const browser = await launchChromium();
const pages = new Map();

async function capture(address, width, colorScheme, height = 200) {
  const page = await browser.newPage({ viewport: { width, height }, colorScheme, reducedMotion: "reduce" });
  page.on("pageerror", (error) => console.log(`  error: ${error.stack}`));
  // A dev server would reload the page whenever any file changes.
  await page.routeWebSocket(/./, () => {});
  const response = await page.goto(address, { timeout: 120_000 });
  if (!response.ok()) throw new Error(`${address} answered ${response.status()}.`);
  await page.waitForFunction(
    () => !document.querySelector("collision-figure:not([data-ready]), .arriving"),
    null,
    {
      timeout: 20_000,
    },
  );
  await page.evaluate(() =>
    document.querySelectorAll(".derivation .all").forEach((button) => button.click()),
  );
  const full = await page.evaluate(() => Math.ceil(document.body.getBoundingClientRect().height));
  await page.setViewportSize({ width, height: full });
  await page.waitForTimeout(500);
  for (const fault of await page.evaluate(auditFigures)) console.log(`  at ${width} px: ${fault}`);
  const src = `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  await page.close();
  return { src, width, height: full };
}

/** Lays pictures, or slices of them, side by side in one file. */
async function compose(name, tiles) {
  const page = await browser.newPage({ viewport: { width: 100, height: 100 } });
  const tile = ({ src, width, height, top = 0 }) =>
    `<div style="flex:none;width:${width}px;height:${height}px;background:url(${src}) 0 -${top}px no-repeat"></div>`;
  await page.setContent(
    `<body style="margin:0;display:flex;gap:12px;background:#888">${tiles.map(tile).join("")}`,
  );
  const path = `shots/${name.replace(/[^\w.=-]+/g, "_").slice(0, 90)}.png`;
  await page.screenshot({ path, fullPage: true });
  await page.close();
  console.log(path);
}

async function shootFigure(target) {
  const [id, query = ""] = target.split("?");
  if (!pages.has(id)) {
    const { styles, scripts } = await embedAssets(id);
    const head = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><style>${styles}</style>`;
    writeFileSync(
      `shots/${id}.html`,
      `${head}<collision-figure figure="${id}" data-from-address></collision-figure>${scripts}`,
    );
    pages.set(id, pathToFileURL(`shots/${id}.html`));
  }
  const address = `${pages.get(id)}?${query}`;
  await compose(target, [
    await capture(address, 348, "light"),
    await capture(address, 896, "light"),
    await capture(address, 320, "dark"),
  ]);
}

async function shootPage(address) {
  const SLICE = 1700;
  for (const [width, across] of [
    [360, 5],
    [960, 2],
  ]) {
    const whole = await capture(address, width, process.env.DARK ? "dark" : "light", 800);
    for (let sheet = 0; sheet * across * SLICE < whole.height; sheet++) {
      const tops = Array.from({ length: across }, (_, index) => (sheet * across + index) * SLICE);
      const tiles = tops
        .filter((top) => top < whole.height)
        .map((top) => ({ ...whole, top, height: Math.min(SLICE, whole.height) }));
      await compose(`${new URL(address).pathname.slice(1) || "index"}-${width}-${sheet + 1}`, tiles);
    }
  }
}

mkdirSync("shots", { recursive: true });
try {
  for (const target of process.argv.slice(2))
    await (target.startsWith("http") ? shootPage(target) : shootFigure(target));
} finally {
  await browser.close();
}
