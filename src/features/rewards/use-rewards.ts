import type { Call, InputOf, ResponseOf } from "../../protocol/call";
import { getRewards } from "../../protocol/rewards/calls";
import { REWARD_EVENTS } from "../../protocol/events";
import { useLanguage } from "../../hooks/formats/use-language";
import { usePolling } from "../../hooks/data/use-polling";
import { type Query, useQuery } from "../../hooks/data/use-query";

/** The rewards that wait, and those being wagered. A lost round has no event, so wagering is polled. */
export function useRewards(): Query<ResponseOf<typeof getRewards>> {
  const { language } = useLanguage();
  const query = useQuery(
    getRewards,
    { language },
    { refreshOn: [...REWARD_EVENTS, "wallet.changed"] },
  );
  usePolling(query, !!query.data?.wagering.length);
  return query;
}

/** A figure that follows the member's play. */
export function usePlayQuery<C extends Call>(call: C, input: InputOf<C>): Query<ResponseOf<C>> {
  const query = useQuery(call, input, { refreshOn: REWARD_EVENTS, keepPrevious: true });
  usePolling(query, !query.error);
  return query;
}
