import { type RefObject, useEffect, useRef } from "react";

/** For a line of links that scrolls sideways: brings the current one to its middle whenever `key` changes. */
export function useCurrentInView<Line extends HTMLElement>(key: string): RefObject<Line | null> {
  const ref = useRef<Line>(null);
  useEffect(() => {
    const line = ref.current;
    const current = line?.querySelector('[aria-current]:not([aria-current="false"])');
    if (!line || !current) return;
    const [outer, inner] = [line.getBoundingClientRect(), current.getBoundingClientRect()];
    line.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
  }, [key]);
  return ref;
}
