import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect } from "@playwright/test";

export const figures = JSON.parse(readFileSync("dist/figures.json", "utf8"));
export const pages = readdirSync("dist").filter((name) => name.endsWith(".html"));

export async function ready(page) {
  await expect(page.locator("collision-figure:not([data-ready]), .arriving")).toHaveCount(0);
}

export async function open(page, address) {
  await page.goto(address);
  await ready(page);
  // The prose comes alive just after the first figure.
  if (!address.includes("embed/")) await page.waitForLoadState("networkidle");
}

export const readout = (scope, name) => scope.locator(`output[name="${name}"]`);
export const field = (scope, name) => scope.locator(`.fig input[type="text"][name="${name}"]`);
export const paramsOf = (scope) =>
  scope
    .locator("collision-figure")
    .first()
    .evaluate((figure) => figure.params);
export const isPlaying = (scope) =>
  scope
    .locator("collision-figure")
    .first()
    .evaluate((figure) => figure.playing);
export const nextFrames = (page) =>
  page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));

export async function expectReadout(scope, name, value) {
  await expect
    .poll(async () => Number(await readout(scope, name).getAttribute("data-value")))
    .toBeCloseTo(value, 9);
}

export async function type(locator, text) {
  await locator.fill(text);
  await locator.press("Enter");
}

export function collectErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}

export async function centreOf(locator) {
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, locator, dx, dy) {
  const [x, y] = await centreOf(locator);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + dx, y + dy, { steps: 4 });
  await page.mouse.up();
}

export async function swipe(page, [x, y], dx, dy) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let step = 1; step <= 5; step++)
    await touch("touchMove", { x: x + (dx * step) / 5, y: y + (dy * step) / 5 });
  await touch("touchEnd");
}

export async function downloadFrom(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
  return readFileSync(await download.path());
}

/** Runs `use` with the address of a server on another local origin. */
export async function withServer(handler, use) {
  const server = createServer(handler);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  try {
    await use(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

export async function unfoldEverything(page) {
  await page.evaluate(() => {
    for (const button of document.querySelectorAll(".derivation .all")) button.click();
    for (const details of document.querySelectorAll("details")) details.open = true;
  });
}

/** Opens an address on a line so slow that its scripts wait. Returns what lets them through. */
export async function openSlowly(page, address) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route("**/*.js", (route) => promise.then(() => route.continue()));
  await page.goto(address, { waitUntil: "commit" });
  await page.locator(".colophon").waitFor();
  await page.evaluate(() => Promise.all([...document.fonts].map((font) => font.load())));
  return () => (resolve(), ready(page));
}
