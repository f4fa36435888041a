import { expect, it } from "vitest";
import { defaults } from "#kit";
import { declaration } from "./declaration.ts";
import { GasFeed } from "./feed.ts";

function publishedOnSeeking(time) {
  const published = [];
  const feed = new GasFeed(
    defaults(declaration.params),
    (model) => published.push(model),
    expect.unreachable,
  );
  feed.seek(time);
  feed.stop();
  return published.map(({ awaited, now }) => [now.time, awaited]);
}

it("says at once that a distant moment is awaited, before the worker has started", () => {
  expect(publishedOnSeeking(60)).toEqual([[0, 60]]);
});

it("says nothing of the kind for a frame of playback", () => {
  expect(publishedOnSeeking(1 / 60)).toEqual([]);
});
