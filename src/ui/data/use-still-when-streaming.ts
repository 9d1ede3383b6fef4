import { type RefObject, useLayoutEffect, useRef } from "react";

/** As long as a figure takes to roll in, or a badge to pop. */
const QUICK_MS = 300;
/** A stake and its win may come together. More changes than that in a row are a stream. */
const MAX_QUICK_CHANGES = 2;

/**
 * Marks an element `data-streaming` while its value changes faster than it can be animated. Started
 * anew ten times a second, an animation would hide the value and have every frame drawn.
 */
export function useStillWhenStreaming(value: number): RefObject<HTMLSpanElement | null> {
  const element = useRef<HTMLSpanElement>(null);
  const changes = useRef({ lastAtMs: -Infinity, inARow: 0 });
  useLayoutEffect(() => {
    const nowMs = performance.now();
    const inARow = nowMs - changes.current.lastAtMs < QUICK_MS ? changes.current.inARow + 1 : 1;
    changes.current = { lastAtMs: nowMs, inARow };
    element.current?.toggleAttribute("data-streaming", inARow > MAX_QUICK_CHANGES);
  }, [value]);
  return element;
}
