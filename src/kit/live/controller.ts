import { bisectLeft, bisectRight } from "d3-array";
import { clamp } from "#physics";
import { plain } from "../draw/rich.ts";
import type { Feed } from "../figure.ts";
import { tidy } from "../format.ts";
import type { Values } from "../params/declaration.ts";
import { complaint, parseValue } from "../params/parse-value.ts";
import { hasMotion, sentenceOf } from "../shell/shell.ts";
import { messageOf, pick, TOGETHER, type Actions, type State } from "../shell/state.ts";
import { Alarm } from "./alarm.ts";
import type { Host } from "./host.ts";
import { prefersStillness, Screen } from "./screen.ts";

const STEPS_PER_RUN = 50;
const TYPING_PAUSE = 600;
const SETTLING = 500;

/** Turns what the reader does into changes of state, and tells the screen what they touch. */
export class Controller implements Actions {
  readonly state: State;
  /** What Reset returns to. */
  opening: Values;
  readonly #screen: Screen;
  readonly #host: Host;
  readonly #onChange: () => void;
  #feed?: Feed;
  #dragging = false;
  #typing = 0;
  /** Speaks once the reader has stopped moving things. */
  readonly #announcing = new Alarm(() => this.#screen.announce(plain(sentenceOf(this.state))));

  constructor(root: Element, state: State, host: Host, onChange: () => void) {
    this.state = state;
    this.opening = state.params;
    this.#host = host;
    this.#onChange = onChange;
    const { settings } = state;
    if (settings.t === 0 && !state.asking && hasMotion(state) && !(settings.autoplay && prefersStillness()))
      Object.assign(state, { time: 0, playing: settings.autoplay });
    this.#screen = new Screen(root, this, host);
    this.#startFeed();
  }

  set(changes: Partial<Values>, { play = false, sliding = false } = {}): void {
    const { state } = this;
    const params = pick(state.params, changes);
    const moved = Object.keys(params).filter((name) => params[name] !== state.params[name]);
    if (moved.length > 0 && !this.#remodel(params)) return;
    for (const name of [TOGETHER, ...Object.keys(changes)]) {
      delete state.problems[name];
      delete state.drafts[name];
    }
    if (!sliding) state.anchors = { ...state.anchors, ...(changes as Values) };

    const wasPredicting = state.settings.predict;
    state.settings = pick(state.settings, changes);
    const newQuestion =
      state.figure.prediction && moved.some((name) => !state.figure.declaration.params[name].guess);
    state.asking = state.settings.predict && (state.asking || !wasPredicting || Boolean(newQuestion));

    if (state.asking) this.seek(0);
    else if (typeof changes.t === "number") this.seek(changes.t);
    else if (play) this.#replay();
    this.#changed(sliding || this.#dragging);
  }

  type(name: string, text: string, finished: boolean): void {
    clearTimeout(this.#typing);
    const parsed = parseValue(text, this.state.figure.declaration.params[name]);
    if (!finished) {
      if (parsed.value !== undefined)
        this.#typing = window.setTimeout(() => this.type(name, text, true), TYPING_PAUSE);
      return;
    }
    this.state.drafts[name] = text;
    if (parsed.value === undefined) this.report(name, complaint(name, text, parsed.fault));
    else this.set({ [name]: parsed.value });
  }

  report(name: string, text?: string): void {
    if (text) this.state.problems[name] = text;
    else delete this.state.problems[name];
    this.#screen.invalidate("shell");
  }

  seek(time: number): void {
    this.state.playing = false;
    this.#moveTo(time);
    this.#screen.invalidate("time");
  }

  setPlaying(playing: boolean): void {
    const { state } = this;
    state.playing = playing && !state.asking;
    const { duration, still } = state.timeline;
    // The telling frame is often near the end, and stands for the whole run.
    const telling = duration < Infinity && tidy(state.time - still, still) === 0;
    if (state.playing && (telling || state.time >= duration)) this.#moveTo(0);
    this.#screen.invalidate("time");
  }

  togglePlay(): void {
    this.setPlaying(!this.state.playing);
  }

  step(direction: number): void {
    const { time, timeline } = this.state;
    const stride = timeline.duration < Infinity ? timeline.duration / STEPS_PER_RUN : timeline.rate / 20;
    const target = time + direction * stride;
    const { stops = [] } = timeline;
    const next = stops[direction > 0 ? bisectRight(stops, time) : bisectLeft(stops, time) - 1];
    this.seek((target - next) * direction > -stride / 100 ? next : target);
  }

  setSpeed(speed: number): void {
    this.state.speed = speed;
  }

  reset(): void {
    Object.assign(this.state, { problems: {}, drafts: {}, speed: 1, asking: this.state.settings.predict });
    this.set(this.opening);
    this.seek(0);
  }

  reveal(): void {
    this.state.asking = false;
    this.#replay();
    this.#changed();
  }

  share(what: "link" | "save"): void {
    void this.#host
      .loadTray()
      .then((toggleTray) => toggleTray(what, this.#screen.root, this.state, this.#host.site));
  }

  /** While a handle is held, scales stay fitted to the model it was picked up in. */
  setDragging(dragging: boolean): void {
    this.#dragging = dragging;
    this.state.steady = this.state.model;
    this.#screen.invalidate("model");
  }

  /** Called when the figure comes into view. Until then a feed is not asked for the moment it opens at. */
  wake(): void {
    this.#moveTo(this.state.time);
  }

  /** Called once a frame while playing. */
  advance(seconds: number): void {
    const { state } = this;
    const from = state.time;
    this.#moveTo(from + seconds * state.speed * state.timeline.rate);
    state.figure.onPlay?.(state.model, state.params, from, state.time);
    if (state.time >= state.timeline.duration) state.playing = false;
  }

  destroy(): void {
    clearTimeout(this.#typing);
    this.#announcing.cancel();
    this.#feed?.stop();
    this.#screen.destroy();
  }

  #moveTo(time: number): void {
    const wanted = clamp(time, 0, this.state.timeline.duration);
    this.state.time = this.#feed?.seek(wanted) ?? wanted;
  }

  #replay(): void {
    const { state } = this;
    if (prefersStillness() || !hasMotion(state)) return this.seek(state.timeline.still);
    this.#moveTo(0);
    this.setPlaying(true);
  }

  /** Adopts new values, at the same point of the run, unless the model refuses them. */
  #remodel(params: Values): boolean {
    const { state } = this;
    let model;
    try {
      model = state.figure.model(params);
    } catch (error) {
      this.report(TOGETHER, messageOf(error));
      return false;
    }
    const timeline = state.figure.timeline(model);
    const [was, now] = [state.timeline.duration, timeline.duration];
    const time = now === Infinity ? 0 : now === was ? state.time : (state.time / was) * now || 0;
    Object.assign(state, { params, model, timeline, time, steady: this.#dragging ? state.steady : model });
    this.#startFeed();
    return true;
  }

  #startFeed(): void {
    const { state } = this;
    const publish = (model: unknown) => {
      state.model = state.steady = model;
      this.#screen.invalidate("feed");
    };
    const fail = (message: string) => {
      state.playing = false;
      this.report(TOGETHER, message);
    };
    this.#feed?.stop();
    this.#feed = state.figure.feed?.(state.params, publish, fail);
  }

  #changed(underHand = false): void {
    this.#screen.invalidate(underHand ? "drag" : "model");
    this.state.figure.onChange?.(this.state, this.state.params);
    this.#onChange();
    this.#announcing.set(performance.now() + SETTLING);
  }
}
