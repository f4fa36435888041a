import { add, addScaled, length, subtract, unit, type Ball, type Vector } from "#physics";
import { arrow, circle, formatVector, line, type Handle, type Marks, type Point } from "#kit";
import { cameraAt, toneOf, type Camera } from "./camera.ts";
import type { SandboxParams } from "./declaration.ts";
import type { Grip } from "./dragging.ts";
import { command, loadedCommands } from "./load-commands.ts";
import { isCrowd, type SandboxStage } from "./model.ts";
import { bodiesOf, cornersOf, isBlock, nameOf } from "./scene.ts";
import type { Session } from "./session.ts";

/** How near a velocity's handle may come to a ball's, in pixels. It leaves 24 to touch, even on a diagonal. */
const CLEAR = 34;
const TREMOR = 6;

/** Each handle edits the start of the run. A body's own rides with it, at its place in `shown`. */
export function handles(
  stage: SandboxStage,
  session: Session,
  view: Camera,
  shown: Point[],
): Marks<SandboxParams> {
  const { model, params, time } = stage;
  const { setup, count } = model;
  const camera = cameraAt(stage, 0);
  const { scale, perSpeed, lift } = camera;

  let latest: Point;

  const handle = (index: number, what: Grip["what"], at: Point, value: Vector): Handle<SandboxParams> => ({
    handle: `${what} of ${nameOf(setup, index)}`,
    at,
    tone: index < count ? toneOf(index) : "faint",
    along: lift ? "x" : undefined,
    exact: true,
    valueText: `${formatVector(value)} ${what === "Velocity" ? "m/s" : "m"}`,
    onGrab() {
      stage.seek(0);
      session.select(index);
      command(session, () => {});
    },
    drag(to) {
      // The kit asks this of every handle on every frame, only to learn which parameter it moves.
      if (to === at) return { scene: params.scene };
      // A tap on a ball in flight only selects it, however unsteady the finger.
      if (time > 0 && length(subtract(to, at)) < TREMOR) return { scene: params.scene };
      const grip = { setup, camera, snap: params.snap, index, what, at };
      latest = to;
      // Of the moves made while the editor is on its way, only the last counts.
      if (!loadedCommands)
        command(session, ({ dragged }) => to === latest && stage.set({ scene: dragged(grip, to) }));
      return { scene: loadedCommands?.dragged(grip, to) ?? session.params.scene };
    },
  });

  const velocityHandle = ({ position, velocity, radius }: Ball, index: number) => {
    const [[x, y = 0], tone] = [unit(velocity), toneOf(index)];
    const [tail, tip] = camera.ends({ position, radius }, velocity, perSpeed, lift);
    const cramped = !lift && length(subtract(tip, camera.at(position))) < CLEAR;
    const at = cramped ? addScaled(camera.at(position), x || y ? [x, -y] : [0, -1], CLEAR) : tip;
    return [
      time > 0 && [
        circle(camera.at(position), radius * scale, { tone, dash: "dotted", opacity: 0.7 }),
        params.velocities && arrow(tail, tip, { tone, width: 1.5, opacity: 0.35 }),
      ],
      (cramped || !params.velocities) && line([tail, at], { tone, dash: "dotted" }),
      // It stays at the start, and gives way to a ball that flies through it.
      (time === 0 || shown.every((place) => length(subtract(place, at)) >= CLEAR)) &&
        handle(index, "Velocity", at, velocity),
    ];
  };

  const bodies = bodiesOf(setup);
  return [
    bodies.map((body, index) => ({
      ...handle(index, "Position", shown[index], body.position),
      bare: true,
    })),
    bodies.map((body, index) => {
      // Once the view has drawn back, these would no longer sit on what they move.
      if (`${view.x}` !== `${camera.x}`) return false;
      const chosen = index === session.selected;
      if (isBlock(body))
        return chosen && handle(index, "Size", add(camera.at(cornersOf(body).max), [0, -lift]), body.size);
      const offered = time === 0 && !isCrowd(model) && length(body.velocity) > 0;
      return index < count && (chosen || offered) && velocityHandle(body, index);
    }),
  ];
}
