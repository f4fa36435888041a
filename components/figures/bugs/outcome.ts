import { quantity, tidy } from "#kit";
import { angleOf, deepest, type Lane, type Model } from "./model.ts";

const angle = ({ after }: Lane) => quantity(angleOf(after), "°", 3);

function sticking({ broken, correct, params }: Model): string {
  if (broken.hits === 1)
    return "The frame after the hit finds no overlap, so this time the bug stays hidden.";
  const parting = ({ after: [one, two] }: Lane) =>
    quantity(Math.abs(tidy(two.velocity[0] - one.velocity[0], params.v1x)), "m/s", 3);
  const stuck = broken.gaps().at(-1)![1] < 0;
  return `The broken resolver bounces the balls ${broken.hits} times${stuck ? ", and they are still stuck together" : ` before they part at ${parting(broken)}`}. One bounce would part them at ${parting(correct)}.`;
}

export function outcome(model: Model): string {
  const { broken, correct, trial, params } = model;
  if (correct.hits === 0) return "Ball 1 misses, and the two resolvers agree about that.";
  if (trial.box)
    return broken.hits > 0
      ? "Ball 1 meets a face squarely, so this time the bug stays hidden."
      : `No face test fires, and ball 1 cuts ${quantity(deepest(broken), "m", 2)} into the box. It should bounce off the corner.`;
  if (broken.hits === 0)
    return `Ball 1 moves ${quantity(params.v1x / params.fps, "m", 3)} a frame. No frame finds the balls overlapping and approaching, so it goes straight through.`;
  if (params.bug === "sticking") return sticking(model);
  if (!trial.aimed) return "A frame catches the balls overlapping and approaching, so this time they bounce.";
  if (angle(broken) === angle(correct))
    return `Both resolvers send ball 2 off at ${angle(correct)}, so this time the bug stays hidden.`;
  const wrong = `Ball 2 leaves at ${angle(broken)} instead of ${angle(correct)}.`;
  return trial.stepped
    ? `${wrong} The hit was found late, but all three laws hold.`
    : `${wrong} Momentum and energy are kept, but angular momentum is not.`;
}
