import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { Alarm } from "./alarm.ts";

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] }));
afterEach(() => vi.useRealTimers());

it("rings once, at the last time that it was put off to", () => {
  const rung = [];
  const alarm = new Alarm(() => rung.push(performance.now()));
  for (let frame = 0; frame < 10; frame++) {
    alarm.set(performance.now() + 50);
    vi.advanceTimersByTime(16);
  }
  vi.runAllTimers();
  expect(rung).toEqual([9 * 16 + 50]);
});

it("stays silent once cancelled, and can be set again", () => {
  const rung = [];
  const alarm = new Alarm(() => rung.push(performance.now()));
  alarm.set(50);
  alarm.cancel();
  alarm.set(20);
  vi.runAllTimers();
  expect(rung).toEqual([20]);
});
