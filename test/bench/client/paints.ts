// These run in the page.

/** Keeps the time of the first paint, and of the largest so far, in `window.paints`. */
export function watchPaints() {
  window.paints = {};
  new PerformanceObserver((list) => {
    for (const { startTime, element } of list.getEntries()) {
      window.paints.firstMs ??= startTime;
      window.paints.largestMs = startTime;
      window.paints.isBanner = !!element?.closest("[data-testid=banners]");
    }
  }).observe({ type: "largest-contentful-paint", buffered: true });
}

/** Resolves once a frame has shown such an element, to the time and the element's centre. */
export async function shown([selector, text = ""]) {
  const nextFrame = () => new Promise(requestAnimationFrame);
  const find = () =>
    [...document.querySelectorAll(selector)].find((one) => one.textContent.includes(text));
  do await nextFrame();
  while (!find());
  // A task of this priority is the first to run once the frame has been laid out and painted.
  return scheduler.postTask(
    () => {
      const { x, y, width, height } = find().getBoundingClientRect();
      return { atMs: performance.now(), x: x + width / 2, y: y + height / 2 };
    },
    { priority: "user-blocking" },
  );
}
