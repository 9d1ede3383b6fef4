const ignore = (): void => undefined;

/** An object whose every method does nothing. */
const inert = (): object => new Proxy({}, { get: () => ignore });

/** What the portal uses of a browser and jsdom lacks, as globals. */
export const JSDOM_GAPS = {
  matchMedia: () => ({ matches: false, addEventListener: ignore, removeEventListener: ignore }),
  ResizeObserver: class {
    observe = ignore;
    unobserve = ignore;
    disconnect = ignore;
  },
  /** With no layout, everything counts as in view. */
  IntersectionObserver: class {
    readonly observe: () => void;
    disconnect = ignore;
    constructor(report: (entries: { isIntersecting: boolean }[]) => void) {
      this.observe = () => report([{ isIntersecting: true }]);
    }
  },
  Path2D: new Proxy(Object, { construct: inert }),
};

/** jsdom lacks these, or has them only to say that it does not do them. Returns the way back. */
export function quietenJsdom(): () => void {
  const replacements = [
    [globalThis, "scrollTo", ignore],
    [Element.prototype, "scrollIntoView", ignore],
    [HTMLCanvasElement.prototype, "getContext", inert],
    [HTMLCanvasElement.prototype, "toDataURL", () => "data:,"],
  ] as const;
  const undoings = replacements.map(([owner, name, value]) => {
    const before: unknown = Reflect.get(owner, name);
    Reflect.set(owner, name, value);
    return () => Reflect.set(owner, name, before);
  });
  return () => undoings.forEach((undo) => undo());
}
