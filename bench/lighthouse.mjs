import lighthouse from "lighthouse";
import { launchChromium } from "../scripts/chromium.mjs";
import { median, report, ROUNDS } from "./measure.mjs";
import { chapters, serveSite } from "./site.mjs";

const port = 9333;
const site = await serveSite();
const browser = await launchChromium([`--remote-debugging-port=${port}`]);
const onlyCategories = ["performance", "accessibility", "best-practices", "seo"];
const wanted = new RegExp(process.env.ONLY ?? "");

const pages = ["index.html", ...chapters, "sandbox.html"].filter((name) => wanted.test(name));
const runs = pages.map(() => []);
for (let round = 0; round < ROUNDS; round++)
  for (const [index, page] of pages.entries())
    runs[index].push((await lighthouse(site + page, { port, onlyCategories, logLevel: "error" })).lhr);
await browser.close();

const rows = runs.map((results, index) => {
  const scores = (id) => results.map(({ categories }) => Math.round(100 * categories[id].score));
  const typical = (audit) => median(results.map(({ audits }) => audits[audit].numericValue));
  return {
    Page: pages[index],
    Performance: median(scores("performance")),
    ...Object.fromEntries(onlyCategories.map((id) => [`Lowest ${id}`, Math.min(...scores(id))])),
    "Largest paint, s": typical("largest-contentful-paint") / 1000,
    "Blocking, ms": typical("total-blocking-time"),
    Shift: typical("cumulative-layout-shift"),
    "Loaded, kB": typical("total-byte-weight") / 1000,
  };
});
report("Lighthouse, mobile (the median round, or the lowest)", rows);
