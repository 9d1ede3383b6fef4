import { useEffect, useEffectEvent, useState } from "react";
import type { Call, InputOf, ResponseOf } from "../protocol/call";
import { type Query, useQuery } from "./use-query";
import { useTeam } from "./use-stores";

/** A query that is read again when the `team` topic changes, `paceMs` after its last answer. */
export function useTeamQuery<C extends Call>(
  call: C,
  input: InputOf<C>,
  { paceMs = 1_000, ...options }: Parameters<typeof useQuery>[2] & { paceMs?: number } = {},
): Query<ResponseOf<C>> {
  const query = useQuery(call, input, options);
  const { version } = useTeam();
  const [readAt, setReadAt] = useState(version);

  const refresh = useEffectEvent(() => {
    setReadAt(version);
    query.retry();
  });
  const isDue = readAt !== version && !query.loading;
  useEffect(() => {
    if (!isDue) return undefined;
    const timer = setTimeout(refresh, paceMs);
    return () => clearTimeout(timer);
  }, [isDue, paceMs]);
  return query;
}
