import { useEffect, useEffectEvent, useState } from "react";
import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import { type Query, useQuery } from "./use-query";
import { useTeam } from "./use-stores";

/** Reads a query again when the `team` topic changes, `paceMs` after its last answer. */
export function useTeamChanges({ loading, retry }: Query<unknown>, paceMs: number): void {
  const { version } = useTeam();
  const [readAt, setReadAt] = useState(version);
  const refresh = useEffectEvent(() => {
    setReadAt(version);
    retry();
  });
  const isDue = readAt !== version && !loading;

  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(refresh, paceMs);
    return () => clearTimeout(timer);
  }, [isDue, paceMs]);
}

/** A query that follows the `team` topic. */
export function useTeamQuery<C extends Call>(
  call: C,
  input: InputOf<C>,
  { paceMs = 1_000, ...options }: Parameters<typeof useQuery>[2] & { paceMs?: number } = {},
): Query<ResponseOf<C>> {
  const query = useQuery(call, input, options);
  useTeamChanges(query, paceMs);
  return query;
}
