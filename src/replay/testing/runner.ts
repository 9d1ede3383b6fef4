import { installClock, type VirtualClock } from "../core/virtual-clock";

/** Under Vitest, its own fake timers and clean-up are used, so that a test can mix them with ours. */
export const vitest = "__vitest_worker__" in globalThis ? await import("vitest") : undefined;

const undoings: (() => unknown)[] = [];
let ownClock: VirtualClock | undefined;

export function atEnd(undo: () => unknown): void {
  if (vitest) vitest.onTestFinished(() => void undo());
  else undoings.push(undo);
}

/** Outside Vitest, nothing says when a test is over. */
export function end(): void {
  for (const undo of undoings.splice(0).reverse()) undo();
}

export async function advance(ms: number): Promise<void> {
  await (vitest ? vitest.vi.advanceTimersByTimeAsync(ms) : ownClock?.advance(ms));
}

/** Starts virtual time for this test, unless it has Vitest's already. */
export function ensureVirtualTime(nowMs: number): void {
  const { vi } = vitest ?? {};
  if (!vi) {
    end();
    ownClock = installClock(nowMs);
    atEnd(ownClock.uninstall);
  } else if (!vi.isFakeTimers()) {
    vi.useFakeTimers({ now: nowMs });
    atEnd(() => vi.useRealTimers());
  }
  // Testing Library's `findBy` and `waitFor` move fake timers only under this name.
  provideGlobal("jest", {
    advanceTimersByTime: (ms: number) => (vi ? vi.advanceTimersByTime(ms) : ownClock?.tick(ms)),
  });
}

/** Gives this test a global that its environment lacks. */
export function provideGlobal(name: string, value: unknown): void {
  if (Reflect.get(globalThis, name) !== undefined) return;
  Reflect.set(globalThis, name, value);
  atEnd(() => Reflect.deleteProperty(globalThis, name));
}
