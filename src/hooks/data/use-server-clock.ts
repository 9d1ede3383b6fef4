import { useSyncExternalStore } from "react";
import { getServerTime } from "../../protocol/live/clock-calls";
import { useQuery } from "./use-query";

const TICK_MS = 250;

function everyTick(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

/**
 * Something that follows from the server's time, once that is known: the device's clock may be
 * wrong. The component re-renders only when the result changes.
 */
export function useServerClock<T extends number | boolean>(
  read: (nowMs: number) => T,
): T | undefined {
  const { data, answeredAtMs = 0 } = useQuery(getServerTime, {});
  return useSyncExternalStore(
    everyTick,
    () => data && read(Date.parse(data.now) + Date.now() - answeredAtMs),
  );
}

/** The server's time in milliseconds, at each of its seconds. */
export function useServerNow(): number | undefined {
  return useServerClock((nowMs) => nowMs - (nowMs % 1_000));
}
