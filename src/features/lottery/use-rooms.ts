import { useEffect, useSyncExternalStore } from "react";
import type { Query } from "../../hooks/data/use-query";
import type { Rooms } from "../../protocol/lottery/calls";

/** How soon a moved clock, or a lottery that was closed, is noticed. */
const POLL_MS = 30_000;
const AFTER_DRAW_MS = 250;
const TICK_MS = 250;

const leads = new WeakMap<Rooms, number>();

/** The server's business time: that of its answer, plus what has passed here since that was seen. */
function serverNow(rooms: Rooms): number {
  const leadMs = leads.get(rooms) ?? Date.parse(rooms.now) - Date.now();
  leads.set(rooms, leadMs);
  return Date.now() + leadMs;
}

/** Reads the rooms again as soon as one of them has had its draw. */
export function useReloadAtDraws({ data, retry }: Query<Rooms>): void {
  useEffect(() => {
    if (!data) return undefined;
    const waits = data.list.map(({ next }) => Date.parse(next.drawsAt) - serverNow(data));
    const timer = setTimeout(retry, Math.max(Math.min(POLL_MS, ...waits), 0) + AFTER_DRAW_MS);
    return () => clearTimeout(timer);
  }, [data, retry]);
}

function everyTick(onTick: () => void): () => void {
  const timer = setInterval(onTick, TICK_MS);
  return () => clearInterval(timer);
}

/** Something that follows from the server's time. The component re-renders only when it changes. */
export function useOnServerClock<T extends number | boolean>(
  rooms: Rooms,
  read: (nowMs: number) => T,
): T {
  return useSyncExternalStore(everyTick, () => read(serverNow(rooms)));
}
