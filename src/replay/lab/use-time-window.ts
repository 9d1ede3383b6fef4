import { useState } from "react";

const MIN_SPAN_MS = 200;

/** The stretch of a scenario that the timeline shows. */
export interface TimeWindow {
  readonly fromMs: number;
  readonly spanMs: number;
}

export interface Zoom extends TimeWindow {
  readonly canZoomIn: boolean;
  readonly canZoomOut: boolean;
  /** The moment `aroundMs` stays where it is. Without one, the playhead comes to the middle. */
  readonly zoom: (factor: number, aroundMs?: number) => void;
  readonly pan: (byMs: number) => void;
}

/** It shows the whole until it is zoomed, and then turns the page when the playhead leaves it. */
export function useTimeWindow(durationMs: number, nowMs: number): Zoom {
  const [wanted, setWanted] = useState({ fromMs: 0, spanMs: Infinity });
  const [followedMs, setFollowedMs] = useState(nowMs);
  const spanMs = Math.min(wanted.spanMs, durationMs);
  const fromMs = Math.round(Math.max(0, Math.min(wanted.fromMs, durationMs - spanMs)));

  if (nowMs !== followedMs) {
    setFollowedMs(nowMs);
    if (nowMs < fromMs || nowMs > fromMs + spanMs)
      setWanted({ ...wanted, fromMs: nowMs - spanMs / 10 });
  }

  return {
    fromMs,
    spanMs,
    canZoomIn: spanMs > MIN_SPAN_MS,
    canZoomOut: spanMs < durationMs,
    zoom(factor, aroundMs) {
      const next = Math.max(MIN_SPAN_MS, Math.round(spanMs / factor));
      const share = aroundMs === undefined ? 0.5 : (aroundMs - fromMs) / spanMs;
      setWanted({
        fromMs: (aroundMs ?? nowMs) - share * next,
        spanMs: next >= durationMs ? Infinity : next,
      });
    },
    pan: (byMs) => setWanted({ ...wanted, fromMs: fromMs + byMs }),
  };
}
