/** Rings once, at the time it was last set for. A drag puts it off in every frame, and that takes no new timer. */
export class Alarm {
  readonly #ring: () => void;
  #due = 0;
  #timer?: ReturnType<typeof setTimeout>;

  constructor(ring: () => void) {
    this.#ring = ring;
  }

  /** `due` is on the clock of `performance.now()`, and no earlier than an alarm that has yet to ring. */
  set(due: number): void {
    this.#due = due;
    this.#timer ??= setTimeout(() => {
      this.#timer = undefined;
      if (this.#due > due) this.set(this.#due);
      else this.#ring();
    }, due - performance.now());
  }

  cancel(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }
}
