import type { ResponseOf } from "../protocol/call";
import { getAnnouncements } from "../protocol/calls/announcements";
import { useLanguage } from "./use-language";
import { type Query, useQuery } from "./use-query";

export type Announcements = ResponseOf<typeof getAnnouncements>;

export function useAnnouncements(): Query<Announcements> {
  return useQuery(getAnnouncements, { language: useLanguage().language }, { keepPrevious: true });
}
