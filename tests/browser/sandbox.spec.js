import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "@playwright/test";
import { auditFigures } from "./audit.js";
import { centreOf } from "./helpers.js";

const PAIR = "v1_t8,5_b1,0.5,-2,0,2,0_b3,0.5,1,0,0,0_end";
const STORED = "tests/stored/scene-v1.json";

async function open(page, query = `scene=${PAIR}`) {
  await page.goto(`embed/sandbox.html?autoplay=false&${query}`);
  await page.locator("collision-figure[data-ready]").waitFor();
}

const params = (page) => page.locator("collision-figure").evaluate((figure) => figure.params);
const scene = (page) => expect.poll(async () => (await params(page)).scene);
const button = (page, name) => page.getByRole("button", { name, exact: true });
const field = (page, name) => page.getByRole("textbox", { name });
const handle = (page, name) => page.getByRole("slider", { name, exact: true });
const readout = (page, name) => page.locator(`output[name=${name}]`);
const alert = (page, text) => page.getByRole("alert").getByText(text);

async function type(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}

async function drag(page, name, to) {
  await page.mouse.move(...(await centreOf(handle(page, name))));
  await page.mouse.down();
  await page.mouse.move(...to, { steps: 6 });
  await page.mouse.up();
}

test.use({ viewport: { width: 900, height: 900 } });

test("a ball dragged into its neighbour stops beside it, and one undo takes the drag back", async ({
  page,
}) => {
  await open(page);
  const [x, y] = await centreOf(handle(page, "Position of ball 2"));
  await drag(page, "Position of ball 1", [x - 10, y]);
  await scene(page).toContain("b1,0.5,0,0,2,0");
  await button(page, "Undo").click();
  await scene(page).toBe(PAIR);
  await button(page, "Redo").click();
  await scene(page).toContain("b1,0.5,0,0,2,0");
});

test("the keys move a ball by whole squares of the grid, and set a resting ball going", async ({ page }) => {
  await open(page, `scene=${PAIR}&snap`);
  await handle(page, "Position of ball 2").press("ArrowUp");
  await scene(page).toContain("b3,0.5,1,0.5,0,0");
  await handle(page, "Velocity of ball 2").press("ArrowLeft");
  await scene(page).toMatch(/b3,0.5,1,0.5,-[\d.]+,0_/);
  await page.keyboard.press("Control+z");
  await scene(page).toContain("b3,0.5,1,0.5,0,0");
});

test("typed values are kept as given, and a ball grown into a wall moves clear and says so", async ({
  page,
}) => {
  await open(page);
  await type(page, "Mass of ball 2", "1200");
  await type(page, "Momentum x of ball 1", "−2,5");
  await type(page, "Position y of ball 1", "2");
  await type(page, "Radius of ball 1", "1");
  await scene(page).toBe("v1_t8,5_b1,1,-2,1.5,-2.5,0_b1200,0.5,1,0,0,0_end");
  await expect(page.getByText("Moved to the nearest free place: ball 1.")).toBeVisible();
});

test("bad text stays in its field, with its fault, while the rest goes on working", async ({ page }) => {
  await open(page);
  await type(page, "Mass of ball 1", "1,000");
  await type(page, "Radius of ball 1", "9");
  await type(page, "Mass of ball 2", "4");
  await scene(page).toBe(PAIR.replace("b3", "b4"));
  await expect(field(page, "Mass of ball 1")).toHaveValue("1,000");
  await expect(alert(page, "is ambiguous")).toBeVisible();
  await expect(alert(page, "no room for ball 1")).toBeVisible();
  await type(page, "Mass of ball 1", "2");
  await expect(alert(page, "is ambiguous")).toBeHidden();
});

test("balls, posts and boxes come and go, up to fifty balls", async ({ page }) => {
  await open(page);
  await button(page, "Add a post").click();
  await button(page, "Add a box").click();
  await scene(page).toMatch(/_p.*_x/);
  await button(page, "Remove box 1").click();
  await button(page, "Remove post 1").click();
  await scene(page).toBe(PAIR);
  await button(page, "Fifty").click();
  await button(page, "Add a ball").click();
  await expect(alert(page, "ball 50 is the last")).toBeVisible();
});

test("undo reaches back past a preset and a switch, in its own figure only", async ({ page }) => {
  await open(page);
  await page.evaluate(() =>
    document.body.insertAdjacentHTML("beforeend", '<collision-figure figure="sandbox">'),
  );
  const [first, second] = [0, 1].map((index) => page.locator("collision-figure").nth(index));
  await button(first, "Cradle").click();
  await first.getByRole("switch", { name: "Paths" }).click();
  await expect(button(second, "Undo")).toBeDisabled();
  await button(first, "Undo").click();
  await expect.poll(() => first.evaluate((figure) => figure.params.scene)).toBe(PAIR);
});

test("a table becomes a track, and loses its walls", async ({ page }) => {
  await open(page);
  await button(page, "1D").click();
  await page.getByRole("switch", { name: "Walls" }).click();
  await scene(page).toBe("v1_t8_open_b1,0.5,-2,2_b3,0.5,1,0_end");
  await expect(page.getByRole("group", { name: "The track" })).toBeVisible();
});

test("it jumps between collisions, rewinds an inelastic one, and starts afresh from one", async ({
  page,
}) => {
  await open(page, `scene=${PAIR}&e=0`);
  await button(page, "Next collision").click();
  await expect(readout(page, "energy")).toHaveText("0.5");
  await button(page, "Rewind").click();
  await expect(readout(page, "energy")).toHaveText("2");
  await button(page, "Next collision").click();
  await button(page, "Start from here").click();
  await scene(page).toBe("v1_t8,5_b1,0.5,0,0,0.5,0_b3,0.5,1,0,0.5,0_end");
});

test("a collision in the list opens in the oblique figure", async ({ page }) => {
  await open(page);
  const address = await page.getByRole("link", { name: "Open collision 1 " }).getAttribute("href");
  await page.goto(address);
  await page.locator("collision-figure[figure=oblique][data-ready]").waitFor();
  expect(await params(page)).toMatchObject({ m1: 1, m2: 3, x1: -1.5, x2: 1, v1x: 2, v2x: 0, e: 1 });
  await expect(page.locator(".problems p")).toHaveCount(0);
});

test("a stored file opens whole, and comes back from its link and from a new file", async ({ page }) => {
  await open(page);
  await page.locator("input[type=file]").setInputFiles(STORED);
  await scene(page).toContain("b1200");
  const opened = await params(page);
  await button(page, "Link").click();
  await page.goto(await field(page, "Link to this figure").inputValue());
  await page.locator("collision-figure[data-ready]").waitFor();
  expect(await params(page)).toEqual(opened);

  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save scene").click()]);
  const saved = readFileSync(await download.path(), "utf8");
  expect(JSON.parse(saved)).toEqual(JSON.parse(readFileSync(STORED, "utf8")));
  await expect(field(page, "The scene file’s text")).toHaveValue(saved);
});

test("a bad file names its fault and leaves the scene, and pasted text opens", async ({ page }) => {
  await open(page);
  const good = readFileSync(STORED, "utf8");
  const offer = (text) =>
    page
      .locator("input[type=file]")
      .setInputFiles({ name: "a.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await offer(good.replace("1200", "-1"));
  await expect(alert(page, "the mass of ball 2, −1, is not greater than zero")).toBeVisible();
  await offer(" ".repeat(300_000));
  await expect(alert(page, "larger than 200 kB")).toBeVisible();
  await scene(page).toBe(PAIR);

  await button(page, "As text").click();
  await field(page, "The scene file’s text").fill(good);
  await button(page, "Open this text").click();
  await scene(page).toContain("b1200");
  await expect(page.locator(".problems p")).toHaveCount(0);
});

test("a bad link or attribute names its fault and leaves the scene", async ({ page }) => {
  await open(page, `scene=${PAIR.slice(0, -6)}`);
  await expect(alert(page, "cut short")).toBeVisible();
  await open(page);
  await page
    .locator("collision-figure")
    .evaluate((figure) => figure.setAttribute("scene", "v1_t8_b1,1,0,0_b1,1,1,0_end"));
  await expect(alert(page, "ball 1 overlaps ball 2")).toBeVisible();
  await scene(page).toBe(PAIR);
});

test("a locked scene can be watched but not edited", async ({ page }) => {
  await open(page, `scene=${PAIR}&lock=scene`);
  await expect(page.locator(".handle")).toHaveCount(0);
  await expect(button(page, "Add a ball")).toHaveCount(0);
  await expect(field(page, "Mass of ball 1")).toBeDisabled();
  await expect(button(page, "Open scene")).toBeDisabled();
  await button(page, "Next collision").click();
  await expect(readout(page, "collisions")).toHaveText("1");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true });

  test("a finger drags a ball, every column can be reached, and nothing overflows", async ({ page }) => {
    await open(page);
    const [x, y] = await centreOf(handle(page, "Position of ball 2"));
    const screen = await page.context().newCDPSession(page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    await touch("touchMove", { x, y: 0 });
    // A finger that lifts at speed is a fling, and the browser swallows the tap that follows one.
    await page.waitForTimeout(200);
    await touch("touchEnd");
    await scene(page).toContain("b3,0.5,1,2,0,0");

    await page.getByRole("group", { name: "Columns" }).getByRole("button", { name: "Velocity" }).tap();
    await type(page, "Velocity y of ball 2", "-1");
    await scene(page).toContain("b3,0.5,1,2,0,-1");
    await button(page, "Fifty").tap();
    expect(await page.evaluate(auditFigures)).toEqual([]);
  });
});

test("a ball in flight stays large enough to touch as it passes its starting arrow", async ({ page }) => {
  await page.setViewportSize({ width: 412, height: 800 });
  for (const t of [0.2, 0.6, 1, 1.2, 1.5]) {
    await open(page, `t=${t}`);
    const { violations } = await new AxeBuilder({ page }).withRules(["target-size"]).analyze();
    expect(violations, `at ${t} s`).toEqual([]);
  }
  await open(page, "t=3");
  await expect(handle(page, "Velocity of ball 1")).toBeVisible();
});
