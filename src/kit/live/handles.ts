import { addScaled, clamp, length, subtract } from "#physics";
import type { Handle, Point, Size } from "../draw/mark.ts";
import { h, type Node } from "../draw/node.ts";
import { plain } from "../draw/rich.ts";
import { pixel } from "../draw/shapes.ts";
import { colour } from "../draw/tone.ts";
import { quantity } from "../format.ts";
import { isLocked } from "../shell/state.ts";
import type { Controller } from "./controller.ts";
import { draggedValues } from "./snap.ts";

const KEY_STRIDE = 7;
const EDGE = 8;
const ARROWS: Record<string, Point> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const isHandle = (target: EventTarget | null) => (target as Element).matches(".handle");

const within = ([x, y]: Point, { width, height }: Size) => [
  clamp(x, EDGE, width - EDGE),
  clamp(y, EDGE, height - EDGE),
];

/** The draggable points over a figure's stages. They are HTML, so that only they capture touch. */
export class Handles {
  readonly #controller: Controller;
  readonly #latest = new WeakMap<Element, { handles: Handle[]; size: Size }>();

  constructor(controller: Controller) {
    this.#controller = controller;
  }

  nodes(stage: Element, all: Handle[], size: Size): Node[] {
    const free = all
      .map((handle) => ({ handle, names: this.#movable(handle) }))
      .filter(({ names }) => names.length > 0);
    this.#latest.set(stage, { handles: free.map(({ handle }) => handle), size });
    return free.map(({ handle, names }) => this.#node(handle, names, size));
  }

  attach(stage: HTMLElement): void {
    stage.onpointerdown ??= (event) => this.#pickUp(stage, event);
    stage.classList.toggle(
      "turnable",
      this.#latest.get(stage)!.handles.some((handle) => handle.anywhere),
    );
  }

  /** A handle cannot move what is locked. */
  #movable(handle: Handle): string[] {
    const { state } = this.#controller;
    return Object.keys(handle.drag(handle.at)).filter((name) => !isLocked(state, name));
  }

  #node(handle: Handle, names: string[], size: Size): Node {
    const { figure, params } = this.#controller.state;
    const [x, y] = within(handle.at, size).map(pixel);
    const spoken = names.map((name) => {
      const param = figure.declaration.params[name];
      return param.kind === "number"
        ? `${plain(param.label)} ${quantity(params[name] as number, param.unit)}`
        : "";
    });
    // An element of its own is not styled afresh each time the handle moves, as a pseudo-element would be.
    const ring = h("span", { style: `--tone:${colour(handle.tone ?? "ink")}` });
    return h(
      "div",
      {
        key: handle.handle,
        class: handle.bare ? "handle bare" : "handle",
        role: "slider",
        tabindex: 0,
        "aria-label": plain(handle.handle),
        "aria-valuenow": Number.isFinite(params[names[0]]) ? params[names[0]] : 0,
        "aria-valuetext": handle.valueText ?? spoken.join(", "),
        style: `transform:translate(${x}px,${y}px)`,
        // Picking up decides which handle gets the focus.
        onmousedown: (event) => event.preventDefault(),
        onfocus: () => handle.onGrab?.(),
        onkeydown: (event) => this.#nudge(event as KeyboardEvent, handle, size),
      },
      ring,
    );
  }

  #nudge(event: KeyboardEvent, handle: Handle, size: Size): void {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    const more = arrow[0] - arrow[1];
    const direction = handle.along === "x" ? [more, 0] : handle.along === "y" ? [0, -more] : arrow;
    if (handle.rewinds) this.#controller.seek(0);
    this.#move(handle, addScaled(handle.at, direction, KEY_STRIDE * (event.shiftKey ? 4 : 1)), size);
  }

  #move(handle: Handle, to: Point, size: Size): void {
    const values = draggedValues(
      handle,
      handle.anywhere ? to : within(to, size),
      this.#controller.state.figure.declaration.params,
    );
    const free = this.#movable(handle);
    this.#controller.set(Object.fromEntries(Object.entries(values).filter(([name]) => free.includes(name))));
  }

  /** A drag keeps the handle it picked up, whose scales are those of that moment. */
  #pickUp(stage: HTMLElement, down: PointerEvent): void {
    const { handles, size } = this.#latest.get(stage)!;
    const box = stage.getBoundingClientRect();
    // Projector size and slide decks both scale the stage.
    const zoom = box.width / size.width;
    const point = [(down.clientX - box.x) / zoom, (down.clientY - box.y) / zoom];
    const distance = ({ at }: Handle) => length(subtract(within(at, size), point));
    // Where handles overlap, the nearest is meant. A finger that misses them all is scrolling the page.
    const handle = isHandle(down.target)
      ? handles.toReversed().sort((a, b) => distance(a) - distance(b))[0]
      : handles.find(({ anywhere }) => anywhere && down.pointerType === "mouse");
    if (!handle || down.button !== 0 || stage.onpointermove) return;

    stage.querySelectorAll<HTMLElement>(".handle")[handles.indexOf(handle)].focus({ preventScroll: true });
    if (handle.rewinds) this.#controller.seek(0);
    handle.onGrab?.();
    this.#controller.setDragging(true);
    stage.setPointerCapture(down.pointerId);
    stage.onpointermove = ({ pointerId, clientX, clientY }) => {
      const moved = [clientX - down.clientX, clientY - down.clientY];
      if (pointerId === down.pointerId && moved.some(Boolean))
        this.#move(handle, addScaled(handle.at, moved, 1 / zoom), size);
    };
    stage.onpointerup = stage.onpointercancel = ({ pointerId }) => {
      if (pointerId !== down.pointerId) return;
      stage.onpointermove = stage.onpointerup = stage.onpointercancel = null;
      this.#controller.setDragging(false);
    };
  }
}
