/**
 * Milliseconds of a frame's work, from its first script to the end of its paint. Under the first there is room for
 * more. Over the second there is room for the pictures alone, and over the third not even for all of those.
 */
const [ROOMY, CROWDED, LATE] = [6.5, 10, 12];
/** One quick frame may be luck. */
const PROOF = 3;
/** However crowded the frames, some words in view get one of them this often, in milliseconds. */
export const PATIENCE = 200;

export interface Standing {
  picture: boolean;
  inView: boolean;
}

/**
 * The parts of a figure that are out of date, and which of them to draw next. A device that keeps up with a drag draws
 * them all in every frame. A slower one draws the pictures in view, by turns if it must, and the rest wait for a frame
 * in which the hand is still.
 */
export class Backlog<Part> {
  readonly #standing: (part: Part) => Standing;
  /** The longest out of date comes first. */
  readonly #waiting = new Set<Part>();
  /** How many parts a frame may hold besides the pictures. At −1, the pictures take turns. */
  #quota = Infinity;
  #taken = 0;
  #roomy = 0;
  /** Since when words in view have waited for a turn. */
  #since?: number;

  constructor(standing: (part: Part) => Standing) {
    this.#standing = standing;
  }

  get empty(): boolean {
    return this.#waiting.size === 0;
  }

  get crowded(): boolean {
    return this.#quota <= 0;
  }

  add(part: Part): void {
    this.#waiting.add(part);
  }

  clear(): void {
    this.#waiting.clear();
    this.#since = undefined;
  }

  /** The parts for this frame. `moving` says that the hand has moved since the last one. */
  take(now: number, moving: boolean): Part[] {
    const [pictures, words, unseen]: Part[][] = [[], [], []];
    for (const part of this.#waiting) {
      const { picture, inView } = this.#standing(part);
      (!inView ? unseen : picture ? pictures : words).push(part);
    }
    const overdue = moving && this.crowded && now - (this.#since ??= now) > PATIENCE && words.length > 0;
    const parts = overdue ? [] : this.#quota < 0 ? pictures.slice(0, 1) : pictures;
    const others = [...words, ...unseen].slice(0, Math.max(this.#quota, parts.length > 0 ? 0 : 1));
    this.#taken = others.length;
    if (this.#taken > 0) this.#since = undefined;
    parts.push(...others);
    for (const part of parts) this.#waiting.delete(part);
    return parts;
  }

  /** Learns from how long a frame took in which the hand moved. */
  learn(milliseconds: number): void {
    this.#roomy = milliseconds < ROOMY ? this.#roomy + 1 : 0;
    if (milliseconds > LATE && this.#taken === 0) this.#quota = -1;
    else if (milliseconds > CROWDED) this.#quota = Math.min(this.#quota, this.#taken >> 3);
    else if (this.#roomy === PROOF) [this.#quota, this.#roomy] = [this.#quota + 1, 0];
  }
}
