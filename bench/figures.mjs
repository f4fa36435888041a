// Every figure, in its chapter and as an embed: weight, layout shift, input to frame, and work when there is none to do.
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { launchChromium } from "../scripts/chromium.mjs";
import { timeDrag, watchPage } from "./in-page.mjs";
import { median, percentile, report, ROUNDS } from "./measure.mjs";
import { chapters, figures, serveSite } from "./site.mjs";

const TARGET = 16;
const SLOWDOWNS = [1, 4];
/** A slider, its field and a dot, with no kit at all: the least that this machine can take. */
const BARE = `<div><svg><circle r="20" cy="30"/></svg><p class="control"><input type="range" oninput="requestAnimationFrame(
  () => document.querySelector('circle').setAttribute('cx', (this.nextSibling.value = this.value)))"><input></p></div>`;
const site = await serveSite();
const browser = await launchChromium();

async function framesRequested(page) {
  await page.waitForTimeout(700);
  const before = await page.evaluate(() => window.requests);
  await page.waitForTimeout(300);
  return (await page.evaluate(() => window.requests)) - before;
}

async function visit(address, id) {
  const page = await browser.newPage({ viewport: { width: 412, height: 915 }, reducedMotion: "reduce" });
  await page.addInitScript(watchPage);
  await page.goto(site + address);
  await page.waitForFunction(() => !document.querySelector("collision-figure:not([data-ready]), .arriving"));
  const loaded = await page.evaluate(() => ({
    shift: window.shift,
    script: performance
      .getEntriesByType("resource")
      .filter(({ name, startTime }) => name.endsWith(".js") && startTime < window.readyAt)
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
  }));
  const placements = page.locator(`[figure="${id}"]`);
  const withSliders = placements.filter({ has: page.locator('.control [type="range"]') });
  const figure = ((await withSliders.count()) > 0 ? withSliders : placements).first();
  await figure.evaluate((element) => element.scrollIntoView());
  await page.waitForTimeout(400);
  return { page, figure, loaded };
}

/** At each slowdown: input to frame at the 95th percentile and at worst, and the lag of the last word or chart. */
async function drag({ page, figure }, { playing = false, followUp = 200 } = {}) {
  const session = await page.context().newCDPSession(page);
  const results = [];
  for (const rate of SLOWDOWNS) {
    await session.send("Emulation.setCPUThrottlingRate", { rate });
    if (playing) await figure.evaluate((figure) => (figure.show({ t: 0 }), figure.play()));
    const { times, lag } = await figure.evaluate(timeDrag, followUp);
    results.push({ p95: percentile(times, 0.95), worst: Math.max(...times), lag });
  }
  await session.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return results;
}

async function dragBare() {
  const page = await browser.newPage({ viewport: { width: 412, height: 915 } });
  await page.setContent(BARE);
  await page.evaluate(watchPage);
  const results = await drag({ page, figure: page.locator("div") });
  await page.close();
  return results;
}

/** The script of a one-file page that runs before the figure responds: the figure and the kit. */
function inlineScript(id) {
  const [figure, runtime] = readFileSync(`dist/embed/${id}.html`, "utf8").match(/<script>[^]*?<\/script>/g);
  return gzipSync(figure + runtime).length;
}

async function measure({ id, chapter, params }) {
  const essay = await visit(chapters[chapter - 1] ?? `${id}.html`, id);
  const inChapter = await drag(essay);
  await essay.figure.evaluate((figure) => {
    document.activeElement.blur();
    document.body.style.paddingBottom = "2000px";
    scrollTo(0, 1e6);
    setTimeout(() => figure.play(), 100);
  });
  const offScreen = await framesRequested(essay.page);
  await essay.page.close();

  const embed = await visit(`embed/${id}.html`, id);
  const asEmbed = await drag(embed, { followUp: 900 });
  const playing = await drag(embed, { playing: true });
  // The far end of each range, leaving out any that the figure refuses beside the others.
  for (const { name, max } of params.filter(({ kind }) => kind === "number"))
    await embed.figure.evaluate((figure, values) => figure.show(values), { [name]: max });
  await embed.figure.evaluate((figure) => figure.pause());
  const atEnds = await drag(embed);
  await embed.figure.evaluate((figure) => figure.show({ t: 0 }));
  const idle = await framesRequested(embed.page);
  await embed.page.close();

  // The controls, the model and the sentence alone, to show how much of the time is not drawing.
  const blank = await visit(`embed/${id}.html`, id);
  await blank.figure.evaluate((figure) =>
    figure.show({
      hide: [...figure.querySelectorAll("[data-panel]")].map((part) => part.dataset.panel).join(),
    }),
  );
  const noPanels = await drag(blank);
  await blank.page.close();

  return {
    drags: { chapter: inChapter, embed: asEmbed, playing, "range ends": atEnds },
    noPanels,
    bare: await dragBare(),
    script: essay.loaded.script,
    shift: essay.loaded.shift + embed.loaded.shift,
    idle: offScreen + idle,
  };
}

const chosen = figures.filter(({ id }) => new RegExp(process.env.ONLY ?? "").test(id));
const rounds = [];
while (rounds.length < ROUNDS) {
  rounds.push([]);
  for (const figure of chosen) rounds.at(-1).push(await measure(figure));
}
await browser.close();

const rows = chosen.map(({ id }, index) => {
  const runs = rounds.map((round) => round[index]);
  const pair = (dragOf, what = "p95") =>
    SLOWDOWNS.map((_, rate) => median(runs.map((run) => dragOf(run)[rate][what])).toFixed(1)).join(" / ");
  const cases = Object.keys(runs[0].drags).map((name) => [`ms, ${name}`, pair(({ drags }) => drags[name])]);
  return {
    Figure: id,
    "Script kB, chapter": runs[0].script / 1000,
    "Script kB, embed": inlineScript(id) / 1000,
    "File kB": gzipSync(readFileSync(`dist/embed/${id}.html`)).length / 1000,
    ...Object.fromEntries(cases),
    "ms, no panels": pair(({ noPanels }) => noPanels),
    "ms, bare page": pair(({ bare }) => bare),
    "Worst ms, chapter": pair(({ drags }) => drags.chapter, "worst"),
    "Worst ms, embed": pair(({ drags }) => drags.embed, "worst"),
    "Lag ms, embed": pair(({ drags }) => drags.embed, "lag"),
    Shift: Math.max(...runs.map(({ shift }) => shift)),
    "Idle frames": Math.max(...runs.map(({ idle }) => idle)),
  };
});
report(
  "Figures (input to frame at the 95th percentile, at full speed / slowed 4 times; the median round)",
  rows,
);

const summaries = rounds.map((round, index) => {
  const slowed = round.flatMap(({ drags }) => Object.values(drags).map((results) => results.at(-1).p95));
  const bare = round.map(({ bare }) => bare.at(-1).p95);
  return {
    Round: index + 1,
    [`Under ${TARGET} ms`]: `${slowed.filter((time) => time < TARGET).length} of ${slowed.length}`,
    "Median ms": median(slowed),
    "Worst ms": Math.max(...slowed),
    "Bare page, median ms": median(bare),
    "Bare page, worst ms": Math.max(...bare),
    "Times the bare page": median(slowed) / median(bare),
  };
});
report("Every slowed drag, round by round", summaries);
