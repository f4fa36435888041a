// Plays every figure at once, replaying each as it ends, and weighs each page after the first minute and at the end.
import { launchChromium } from "../scripts/chromium.mjs";
import { report } from "./measure.mjs";
import { figures, serveSite } from "./site.mjs";

const MINUTES = Number(process.env.MINUTES ?? 5);
const site = await serveSite();
const browser = await launchChromium();
const wait = (minutes) => new Promise((done) => setTimeout(done, minutes * 60_000));

const players = [];
for (const { id } of figures) {
  const page = await browser.newPage({ viewport: { width: 360, height: 500 } });
  await page.goto(`${site}embed/${id}.html`);
  await page
    .locator("[data-ready]")
    .evaluate((figure) => setInterval(() => figure.playing || figure.play(), 500));
  players.push({ id, session: await page.context().newCDPSession(page) });
}

/** The heap of a page's worker, if it has one, with the arrays that it holds. */
async function weighWorker(session) {
  const { browserContextId } = (await session.send("Target.getTargetInfo")).targetInfo;
  const { targetInfos } = await session.send("Target.getTargets");
  const worker = targetInfos.find(
    (each) => each.type === "worker" && each.browserContextId === browserContextId,
  );
  if (!worker) return "";
  const { sessionId } = await session.send("Target.attachToTarget", {
    targetId: worker.targetId,
    flatten: false,
  });
  const waiting = [];
  session.on("Target.receivedMessageFromTarget", ({ message }) => {
    const reply = JSON.parse(message);
    waiting[reply.id]?.(reply.result);
  });
  const ask = (method) =>
    new Promise((answered) => {
      const message = JSON.stringify({ id: waiting.push(answered) - 1, method });
      void session.send("Target.sendMessageToTarget", { sessionId, message });
    });
  await ask("HeapProfiler.collectGarbage");
  const { usedSize, backingStorageSize } = await ask("Runtime.getHeapUsage");
  return (usedSize + backingStorageSize) / 1e6;
}

async function weigh({ session }) {
  await session.send("HeapProfiler.collectGarbage");
  const [{ usedSize }, { nodes }] = await Promise.all([
    session.send("Runtime.getHeapUsage"),
    session.send("Memory.getDOMCounters"),
  ]);
  return { megabytes: usedSize / 1e6, nodes, worker: await weighWorker(session) };
}

await wait(1);
const early = await Promise.all(players.map(weigh));
await wait(MINUTES - 1);
const late = await Promise.all(players.map(weigh));
report(
  `Memory after 1 and ${MINUTES} minutes of play`,
  players.map(({ id }, index) => ({
    Figure: id,
    "Heap MB": early[index].megabytes,
    "Heap MB, later": late[index].megabytes,
    "Worker MB": early[index].worker,
    "Worker MB, later": late[index].worker,
    Nodes: String(early[index].nodes),
    "Nodes, later": String(late[index].nodes),
  })),
);
await browser.close();
