import { useEffect } from "react";
import type { Query } from "./use-query";

const POLL_MS = 3_000;

/** Reads a query again every 3 s while `wanted`, for what can change without an event. */
export function usePolling({ loading, retry }: Query<unknown>, wanted = true): void {
  const polls = wanted && !loading;
  useEffect(() => {
    if (!polls) return undefined;
    const timer = setInterval(retry, POLL_MS);
    return () => clearInterval(timer);
  }, [polls, retry]);
}
