import { useEffect, useState } from "react";

/** Whole seconds until a moment. It reads the clock, so a page that was frozen loses no time. */
export function useSecondsLeft(untilMs: number): number {
  const [tick, setTick] = useState<{ untilMs: number; nowMs: number }>();
  useEffect(() => {
    const read = (): void => {
      const nowMs = Date.now();
      setTick({ untilMs, nowMs });
      if (nowMs >= untilMs) clearInterval(timer);
    };
    const timer = setInterval(read, 500);
    read();
    return () => clearInterval(timer);
  }, [untilMs]);
  return tick ? Math.max(Math.ceil((tick.untilMs - tick.nowMs) / 1_000), 0) : 0;
}
