import { clamp } from "#physics";
import type { Feed } from "#kit";
import type { GasParams } from "./declaration.ts";
import { model, type Model } from "./model.ts";
import { Pace } from "./pace.ts";
import type { Answer, Request } from "./worker.ts";

/** How far the clock may run ahead of the picture, in seconds. A frame of playback is always less. */
const LEAD = 0.25;
/** Milliseconds to wait before starting a worker, so that a moving slider starts none. */
const SETTLING = 250;
/** Milliseconds of work between pictures: in playback, and on the way to a distant moment. */
const BUDGET = { playing: 30, jumping: 500 };

/** Runs the gas in a worker, which is started only when a moment after the first is asked for. */
export class GasFeed implements Feed {
  readonly #params: GasParams;
  readonly #publish: (model: Model) => void;
  readonly #fail: (message: string) => void;
  /** Set from when a worker is first wanted. Its identity tells a worker whether it still is. */
  #launch?: { timer: ReturnType<typeof setTimeout>; worker?: Worker };
  #pace = new Pace();
  #target = 0;
  #shown?: Model;
  #spare?: Float32Array;
  #busy = false;

  constructor(params: GasParams, publish: (model: Model) => void, fail: (message: string) => void) {
    this.#params = params;
    this.#publish = publish;
    this.#fail = fail;
  }

  seek(time: number): number {
    // A gas that loses energy cannot be run backwards, so an earlier moment is reached from the start.
    if (time < this.#target) {
      this.stop();
      this.#publish(model(this.#params));
    }
    if (time === this.#target) return time;
    this.#launch ??= { timer: setTimeout(() => void this.#start(), SETTLING) };
    const playing = time - this.#target <= LEAD;
    const reached = this.#shown?.now.time ?? 0;
    // Until the worker first answers, playback waits where it began.
    const limit = this.#shown ? reached + LEAD : Math.min(LEAD, this.#target || time);
    this.#target = playing ? clamp(time, reached, limit) : time;
    if (playing && this.#shown) this.#pace.tick(performance.now(), this.#target, this.#target < time);
    if (!this.#shown && this.#target > 2 * LEAD)
      this.#publish(Object.assign(model(this.#params), { awaited: this.#target }));
    this.#ask();
    return this.#target;
  }

  stop(): void {
    clearTimeout(this.#launch?.timer);
    this.#launch?.worker?.terminate();
    this.#launch = this.#shown = this.#spare = undefined;
    this.#pace = new Pace();
    this.#target = 0;
    this.#busy = false;
  }

  async #start(): Promise<void> {
    const launch = this.#launch!;
    const refused = () =>
      this.#halt("The gas could not be started. It needs a page that allows web workers.");
    try {
      const { default: GasWorker } = await import("./worker.ts?worker&inline");
      if (launch !== this.#launch) return;
      launch.worker = new GasWorker();
      launch.worker.onerror = refused;
      launch.worker.onmessage = ({ data }) => launch === this.#launch && this.#receive(data);
      this.#ask();
    } catch {
      if (launch === this.#launch) refused();
    }
  }

  #ask(): void {
    const worker = this.#launch?.worker;
    const behind = this.#target - (this.#shown?.now.time ?? 0);
    if (!worker || this.#busy || behind <= 0) return;
    const budget = behind > 2 * LEAD ? BUDGET.jumping : BUDGET.playing;
    const request: Request = { params: this.#params, target: this.#target, budget, spare: this.#spare };
    worker.postMessage(request, this.#spare ? [this.#spare.buffer] : []);
    this.#spare = undefined;
    this.#busy = true;
  }

  #receive(answer: Answer): void {
    if ("failure" in answer) return this.#halt(`The gas cannot go on. ${answer.failure}`);
    // Two arrays take turns: one is on show while the worker fills the other.
    this.#spare = this.#shown?.positions as Float32Array | undefined;
    this.#shown = answer;
    this.#busy = false;
    const awaited = this.#target - answer.now.time > 2 * LEAD ? this.#target : undefined;
    this.#publish({ ...answer, pace: this.#pace.slow, awaited });
    this.#ask();
  }

  #halt(message: string): void {
    const target = this.#target;
    this.stop();
    // The clock stays where it is, so that Reset is still a step back.
    this.#target = target;
    this.#fail(message);
  }
}
