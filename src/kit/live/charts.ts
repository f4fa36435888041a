import { MARGIN, type DrawChart } from "../chart/spec.ts";
import type { Size } from "../draw/mark.ts";
import { applies, isTimed, type Chart } from "../figure.ts";
import type { State } from "../shell/state.ts";
import { Alarm } from "./alarm.ts";
import type { Host } from "./host.ts";

/** Charts are redrawn one at a time, after the picture's frame, resting this many times as long as the last one took. */
const THRIFT = 4;
/** Milliseconds of stillness after which a drag counts as resting. */
const LULL = 70;

interface Slot {
  panel: Chart;
  size: Size;
  near: boolean;
  cursor: HTMLElement;
  drawn?: { model: unknown; size: Size; domain: readonly number[]; at: number };
}

/** Keeps a figure's charts up to date. Plot is fetched only when a chart is about to be seen. */
export class Charts {
  readonly #state: State;
  readonly #host: Host;
  readonly #slots = new Map<Element, Slot>();
  readonly #watching = new IntersectionObserver((entries) => this.#seen(entries), { rootMargin: "120px" });
  readonly #alarm = new Alarm(() => this.#catchUp());
  #drawChart?: DrawChart;
  #restedAt = 0;

  constructor(state: State, host: Host) {
    this.#state = state;
    this.#host = host;
  }

  update(host: HTMLElement, panel: Chart, size: Size): void {
    if (!this.#slots.has(host)) {
      const cursor = Object.assign(document.createElement("div"), { className: "cursor" });
      this.#slots.set(host, { panel, size, near: false, cursor });
      this.#watching.observe(host);
    }
    const slot = Object.assign(this.#slots.get(host)!, { size });
    this.#moveCursor(slot);
  }

  /** Sees to it that whatever is stale gets redrawn. */
  flush(): void {
    if (this.#stale().length > 0) this.#alarm.set(this.#restedAt);
  }

  /** On a slow device a chart costs several frames, so it waits for the drag to rest. */
  holdBack(): void {
    this.#restedAt = Math.max(this.#restedAt, performance.now() + LULL);
  }

  destroy(): void {
    this.#alarm.cancel();
    this.#watching.disconnect();
  }

  #stale(): [Element, Slot][] {
    for (const host of this.#slots.keys()) if (!host.isConnected) this.#slots.delete(host);
    const { model, params } = this.#state;
    // A chart that these values leave out is still in the page until the next frame.
    const isStale = ({ panel, near, drawn, size }: Slot) =>
      near && applies(panel, params) && (drawn?.model !== model || drawn?.size !== size);
    return this.#drawChart ? [...this.#slots].filter(([, slot]) => isStale(slot)) : [];
  }

  #catchUp(): void {
    const [oldest] = this.#stale().sort(([, a], [, b]) => (a.drawn?.at ?? 0) - (b.drawn?.at ?? 0));
    if (oldest) this.#redraw(...oldest);
    this.flush();
  }

  #seen(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries)
      Object.assign(this.#slots.get(target) ?? {}, { near: isIntersecting });
    if (!entries.some((entry) => entry.isIntersecting)) return;
    void this.#host.loadCharts().then((drawChart) => {
      this.#drawChart = drawChart;
      this.flush();
    });
  }

  #redraw(host: Element, slot: Slot): void {
    const at = performance.now();
    const { model, params } = this.#state;
    const spec = slot.panel.spec(model, params);
    host.replaceChildren(
      this.#drawChart!(spec, slot.size, document),
      ...(isTimed(slot.panel) ? [slot.cursor] : []),
    );
    slot.drawn = { model, size: slot.size, domain: spec.x.domain, at };
    this.#moveCursor(slot);
    this.#restedAt = at + (1 + THRIFT) * (performance.now() - at);
  }

  #moveCursor({ cursor, drawn, size }: Slot): void {
    if (!drawn) return;
    const share = (this.#state.time - drawn.domain[0]) / (drawn.domain[1] - drawn.domain[0]);
    const x = MARGIN.left + Math.min(Math.max(share, 0), 1) * (size.width - MARGIN.left - MARGIN.right);
    cursor.style.transform = `translateX(${x.toFixed(1)}px)`;
  }
}
