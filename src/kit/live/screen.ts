import type { Nested, Node } from "../draw/node.ts";
import { paint, repaint } from "../draw/paint.ts";
import { rich } from "../draw/rich.ts";
import { isTimed } from "../figure.ts";
import type { Values } from "../params/declaration.ts";
import { control } from "../shell/controls.ts";
import { sentenceOf, shell } from "../shell/shell.ts";
import { frameOf } from "../shell/state.ts";
import { transport } from "../shell/transport.ts";
import { Backlog } from "./backlog.ts";
import type { Controller } from "./controller.ts";
import { Glides } from "./glides.ts";
import type { Host } from "./host.ts";
import { Panels, type Mount } from "./panels.ts";
import { Presence } from "./presence.ts";

/** A frame that comes later than this was a stall, and the run does not jump to make up for it. */
const LONGEST_FRAME = 0.1;
/** A published model changes the words around it no more often than this, in milliseconds. */
const FEED_PROSE = 1000;

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** "drag" is a change of model under the reader's hand, with more to come. */
type Change = "time" | "shell" | "model" | "drag" | "feed";
/** What is not a panel: the playback bar, the sentence under the figure, and the whole shell, which holds both. */
type Surround = "transport" | "outcome" | "shell";

/** Draws a figure at most once a frame, and only while something changes. */
export class Screen {
  readonly root: Element;
  readonly site: string;
  readonly #controller: Controller;
  readonly #panels: Panels;
  readonly #backlog = new Backlog<Mount | Surround>((part) =>
    typeof part === "string"
      ? { picture: false, inView: part !== "shell" }
      : { picture: part.panel.kind === "stage", inView: part.inView },
  );
  readonly #glides = new Glides();
  readonly #presence: Presence;
  /** A canvas does not follow the theme by itself. */
  readonly #scheme = matchMedia("(prefers-color-scheme: dark)");
  readonly #recolour = () => this.invalidate("time");
  #changes = new Set<Change>();
  /** The values that the controls show. */
  #shown: Values = {};
  #woken = false;
  #request = 0;
  #lastFrame?: number;
  #lastProse = 0;

  constructor(root: Element, controller: Controller, host: Host) {
    this.root = root;
    this.site = host.site;
    this.#controller = controller;
    this.#panels = new Panels(controller, host, () => this.invalidate("model"));

    // Charts drawn at build time stay until Plot arrives.
    const drawn = Array.from(root.querySelectorAll<HTMLElement>(".chart"));
    this.#paintShell();
    for (const chart of drawn)
      root.querySelector(`[data-panel="${chart.dataset.panel}"]`)?.append(...chart.children);
    this.#paintTransport();
    this.#draw(0, () => true);
    this.#presence = new Presence(root, () => this.#seen());
    addEventListener("beforeprint", this.#drawForPrint);
    this.#scheme.addEventListener("change", this.#recolour);
  }

  invalidate(change: Change): void {
    this.#changes.add(change);
    this.#requestFrame();
  }

  announce(text: string): void {
    this.root.querySelector(".announcer")!.textContent = text;
  }

  destroy(): void {
    cancelAnimationFrame(this.#request);
    // A late timer or import then finds a frame already asked for, and asks for none.
    this.#request = -1;
    removeEventListener("beforeprint", this.#drawForPrint);
    this.#presence.destroy();
    this.#scheme.removeEventListener("change", this.#recolour);
    this.#panels.destroy();
  }

  /** A figure still waiting to be scrolled to prints its telling frame, not its start. */
  readonly #drawForPrint = () => {
    const { state } = this.#controller;
    if (!state.playing || state.time > 0) return;
    state.time = state.timeline.still;
    this.#draw(performance.now(), ({ panel }) => isTimed(panel));
    state.time = 0;
  };

  #seen(): void {
    if (!this.#woken) this.#controller.wake();
    this.#woken = true;
    if (this.#controller.state.playing) this.invalidate("time");
  }

  #requestFrame(): void {
    this.#request ||= requestAnimationFrame((now) => this.#frame(now));
  }

  #frame(now: number): void {
    this.#request = 0;
    const { state } = this.#controller;
    const running = state.playing && this.#presence.watched;
    if (running) this.#controller.advance(Math.min((now - (this.#lastFrame ?? now)) / 1000, LONGEST_FRAME));
    this.#lastFrame = running && state.playing ? now : undefined;

    const changes = this.#changes;
    this.#changes = new Set();
    this.#catchUp(now, changes);
    if (this.#lastFrame !== undefined) this.invalidate("time");
    else if (!this.#backlog.empty) this.#requestFrame();
  }

  #catchUp(now: number, changes: Set<Change>): void {
    const { state } = this.#controller;
    const dragged = changes.has("drag");
    const everything = changes.has("model") || changes.has("feed");
    const prose = changes.has("feed") && (!state.playing || now - this.#lastProse > FEED_PROSE);
    const ticked = changes.size > Number(dragged);
    if (dragged) this.#fallBehind(ticked);
    const due = new Set(this.#backlog.take(now, dragged));
    if (changes.has("model")) this.#backlog.clear();

    if (changes.has("model") || changes.has("shell") || prose || due.has("shell")) {
      this.#lastProse = now;
      for (const mount of this.#paintShell()) due.add(mount);
    } else {
      this.#paintMovedControls();
      if (due.has("outcome")) this.#paintPart(".outcome", rich(sentenceOf(state)));
    }
    // During a drag the backlog has the say, even if the run is playing.
    const ticking = ticked && !dragged;
    if (ticking || everything || due.has("transport") || due.has("shell")) this.#paintTransport();
    // A chart only moves its cursor here.
    const timely = ({ panel }: Mount) => panel.kind === "chart" || (ticking && isTimed(panel));
    this.#draw(now, (mount) => everything || due.has(mount) || timely(mount));
  }

  /** Puts all that a drag has outdated in the backlog, and times this frame to the end of its paint. */
  #fallBehind(ticked: boolean): void {
    for (const mount of this.#panels.mounts.values())
      if (mount.panel.kind !== "chart") this.#backlog.add(mount);
    if (ticked) this.#backlog.add("transport");
    this.#backlog.add("outcome");
    this.#backlog.add("shell");
    if (this.#backlog.crowded) this.#panels.charts.holdBack();
    const start = performance.now();
    setTimeout(() => this.#backlog.learn(performance.now() - start));
  }

  /** Returns the panels that this brought in. */
  #paintShell(): Mount[] {
    const { state } = this.#controller;
    paint(this.root, shell(state, this.site, this.#controller));
    this.#shown = state.params;
    return this.#panels.survey(this.root);
  }

  #paintTransport(): void {
    this.#paintPart(".transport", transport(this.#controller.state, this.#controller));
  }

  #paintPart(selector: string, nodes: Nested<Node>): void {
    const part = this.root.querySelector(selector);
    if (part) paint(part, nodes);
  }

  #paintMovedControls(): void {
    const { state } = this.#controller;
    for (const name in state.params) {
      const moved = state.params[name] !== this.#shown[name];
      const element = moved && this.root.querySelector(`.control [name="${name}"]`)?.closest(".control");
      if (element) repaint(element, control(name, state, this.#controller));
    }
    this.#shown = state.params;
  }

  #draw(now: number, wanted: (mount: Mount) => boolean): void {
    const { state } = this.#controller;
    const glides = this.#glides.at(now, state.params, prefersStillness);
    if (Object.keys(glides).length > 0) this.invalidate("model");
    const frame = frameOf(state, this.site, this.#controller, glides);
    for (const mount of this.#panels.mounts.values()) if (wanted(mount)) this.#panels.draw(mount, frame);
    this.#panels.charts.flush();
  }
}
