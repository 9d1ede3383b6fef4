import { type Query, useQuery } from "../../hooks/data/use-query";
import { useLanguage } from "../../hooks/formats/use-language";
import type { ResponseOf } from "../../protocol/call";
import { getRewards } from "../../protocol/rewards/calls";

/** The rewards that wait, and those being wagered. */
export function useRewards(): Query<ResponseOf<typeof getRewards>> {
  return useQuery(getRewards, { language: useLanguage().language });
}
