// What the figures' benchmark runs inside a page. Each function is sent there whole, so it can use nothing around it.

export function watchPage() {
  Object.assign(window, { shift: 0, requests: 0, timerWork: 0 });
  const request = requestAnimationFrame.bind(window);
  // A frame's clock starts at its first callback, whoever asked for that one.
  window.nextFrame = (callback) =>
    request((now) => ((window.frameStart ??= performance.now()), callback(now)));
  window.requestAnimationFrame = (callback) => (window.requests++, window.nextFrame(callback));
  const later = setTimeout.bind(window);
  window.setTimeout = (callback, delay) =>
    later(() => {
      const start = performance.now();
      callback();
      window.timerWork += performance.now() - start;
    }, delay);
  new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (window.shift += entry.value)),
  ).observe({ type: "layout-shift" });
  new MutationObserver(() => (window.readyAt ??= performance.now())).observe(document, {
    subtree: true,
    attributeFilter: ["data-ready"],
  });
}

/**
 * Drags each slider in turn for half a second or more, with an input in every frame. A time is all the main thread's work from
 * an input to the end of its frame: the handler, any timer that ran meanwhile, drawing, style, layout and paint. The
 * wait for the display's next tick is left out, since no page can change it. `lag` is how long the figure's markup
 * goes on changing after the last input, watched for `followUp` milliseconds.
 */
export async function timeDrag(figure, followUp) {
  const sliders = [...figure.querySelectorAll('.control [type="range"]:enabled')];
  const inputs = Math.max(30 * sliders.length, 100);
  const afterPaint = () => new Promise((done) => scheduler.postTask(done, { priority: "user-blocking" }));
  async function frame() {
    window.frameStart = undefined;
    await new Promise(window.nextFrame);
    await afterPaint();
    return performance.now() - window.frameStart;
  }

  const times = [];
  let [direction, lastInput] = [1];
  await frame();
  await frame();
  for (let turn = 0; turn < inputs; turn++) {
    const slider = sliders[Math.floor((turn * sliders.length) / inputs)];
    const [low, high, now] = [slider.min, slider.max, slider.value].map(Number);
    const step = Math.max((high - low) / 40, slider.step);
    if (now + direction * step > high || now + direction * step < low) direction = -direction;
    window.timerWork = 0;
    lastInput = performance.now();
    slider.value = now + direction * step;
    slider.dispatchEvent(new Event("input", { bubbles: true }));
    const handled = performance.now() - lastInput;
    times.push(handled + (await frame()) + window.timerWork);
  }

  let lag = 0;
  const watching = new MutationObserver(() => (lag = performance.now() - lastInput));
  for (const part of figure.querySelectorAll("[data-panel], .outcome"))
    watching.observe(part, { subtree: true, childList: true, characterData: true, attributes: true });
  await new Promise((done) => setTimeout(done, followUp));
  watching.disconnect();
  return { times, lag };
}
