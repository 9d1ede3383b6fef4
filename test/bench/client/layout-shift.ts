const MAX_GAP_MS = 1_000;
const MAX_WINDOW_MS = 5_000;

/** Runs in the page, and keeps each layout shift in `window.shifts`. */
export function watchShifts() {
  const describe = ({ node, previousRect: from, currentRect: to }) =>
    `${node?.nodeName}.${node?.className} by ${Math.round(to.x - from.x)}, ${Math.round(to.y - from.y)}`;
  window.shifts = [];
  new PerformanceObserver((list) => {
    for (const { startTime, value, sources } of list.getEntries())
      window.shifts.push({ atMs: startTime, value, moved: sources.map(describe) });
  }).observe({ type: "layout-shift", buffered: true });
}

/** Cumulative layout shift as Web Vitals defines it: the largest sum over one burst of shifts. */
export function largestShift(shifts) {
  const bursts = [];
  for (const { atMs, value, moved } of shifts) {
    let burst = bursts.at(-1);
    if (!burst || atMs - burst.lastMs >= MAX_GAP_MS || atMs - burst.firstMs >= MAX_WINDOW_MS)
      bursts.push((burst = { firstMs: atMs, score: 0, moved: [] }));
    burst.lastMs = atMs;
    burst.score += value;
    burst.moved.push(`${value.toFixed(3)}: ${moved.join(", ")}`);
  }
  return bursts.toSorted((one, other) => other.score - one.score)[0] ?? { score: 0, moved: [] };
}
