import type { ResponseOf } from "../protocol/call";
import { getAnnouncements } from "../protocol/calls/announcements";
import { useLanguage } from "./use-language";
import { useMarketingAllowed } from "./use-protection";
import { type Query, useQuery } from "./use-query";

export type Announcements = ResponseOf<typeof getAnnouncements>;

/** An excluded member gets the notices alone. A popup waits until it is known who is reading. */
export function useAnnouncements(): Query<Announcements> {
  const allowed = useMarketingAllowed();
  const query = useQuery(
    getAnnouncements,
    { language: useLanguage().language },
    { keepPrevious: true },
  );
  if (allowed || !query.data) return query;
  const withheld = allowed === false && { banners: [], promotion: [] };
  return { ...query, data: { ...query.data, ...withheld, popup: [] } };
}
