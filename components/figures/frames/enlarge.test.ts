import { expect, it } from "vitest";
import { ballsAt, recordPair } from "#kit";
import { enlarged } from "./enlarge.ts";

it.each([1, -1])("keeps the moment and place of the touch when the balls grow, from side %i", (side) => {
  const balls = [
    { mass: 1, radius: 0.25, position: [-2.25 * side], velocity: [2 * side] },
    { mass: 1, radius: 0.75, position: [0.75 * side], velocity: [0] },
  ];
  expect(ballsAt(enlarged(recordPair(balls, 2), 4), 1)).toMatchObject([
    { radius: 1, position: [-side] },
    { radius: 3, position: [3 * side], velocity: [2 * side] },
  ]);
});
