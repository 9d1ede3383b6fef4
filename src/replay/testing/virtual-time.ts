import { act } from "@testing-library/react";
import { onTestFinished, vi } from "vitest";

/** Starts Vitest's fake timers for this test, unless the test has its own. */
export function ensureVirtualTime(nowMs: number): void {
  if (!vi.isFakeTimers()) {
    vi.useFakeTimers({ now: nowMs });
    onTestFinished(() => void vi.useRealTimers());
  }
  // Testing Library's `findBy` and `waitFor` move fake timers only under this name.
  provideGlobal("jest", { advanceTimersByTime: (ms: number) => vi.advanceTimersByTime(ms) });
}

/** Gives this test a global that its environment lacks. */
export function provideGlobal(name: string, value: unknown): void {
  if (Reflect.get(globalThis, name) === undefined) replaceGlobal(name, value);
}

export function replaceGlobal(name: string, value: unknown): void {
  const before: unknown = Reflect.get(globalThis, name);
  Reflect.set(globalThis, name, value);
  onTestFinished(() => void Reflect.set(globalThis, name, before));
}

/** Does something, then lets virtual time pass and React catch up. */
export function after(action?: (() => unknown) | null, ms = 200): Promise<void> {
  return act(async () => {
    action?.();
    await vi.advanceTimersByTimeAsync(ms);
  });
}

/** Waits for the code of whatever has just opened. */
export async function loaded(ms?: number): Promise<void> {
  await act(() => vi.dynamicImportSettled());
  await after(null, ms);
}
