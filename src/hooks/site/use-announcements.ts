import type { ResponseOf } from "../../protocol/call";
import { getAnnouncements } from "../../protocol/content/announcement-calls";
import { useLanguage } from "../formats/use-language";
import { useMarketingAllowed } from "../account/use-protection";
import { type Query, useQuery } from "../data/use-query";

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
