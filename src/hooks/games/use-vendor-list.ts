import { useCallback, useEffect, useState } from "react";
import { useLocation } from "react-router-dom";
import { takeWhile } from "rxjs";
import * as z from "zod/mini";
import type { QueryState } from "../../../streams/feeds/query";
import type { StoragePort } from "../../../streams/ports";
import type { ResponseOf } from "../../protocol/call";
import { getCategories } from "../../protocol/games/calls";
import { saved, UNTIL_LOGOUT } from "../../stores/saved";
import { useRuntime } from "../data/runtime-context";
import { useLanguage } from "../formats/use-language";
import type { Query } from "../data/use-query";
import { isLoaded, useStatus } from "../data/use-stores";

type VendorList = ResponseOf<typeof getCategories>;

/** A page load flushes a list that is older than this, unless it is of one of these lobbies. */
const FRESH_MS = 10 * 60 * 1000;
const NEVER_FLUSHES = /^\/(pvp|fish|rng)\/?$/i;

const cacheSchema = z.object({
  language: z.string(),
  hasTagalog: z.boolean(),
  revision: z.optional(z.number()),
  atMs: z.number(),
  list: getCategories.response,
});
const cacheIn = (storage: StoragePort) => saved(storage, UNTIL_LOGOUT.vendors, cacheSchema);

/**
 * The categories and their vendors, cached in the tab. They are reloaded by `retry`, by another
 * language, by a change of the catalogue, and when Tagalog is switched on or off, since bingo goes with it.
 */
export function useVendorList(): Query<VendorList> {
  const { query, tabStorage } = useRuntime();
  const { language } = useLanguage();
  const { pathname } = useLocation();
  const [atStart] = useState(() => {
    const cache = cacheIn(tabStorage).load();
    const isFresh = !!cache && Date.now() - cache.atMs < FRESH_MS;
    return { ...cache, mayKeep: isFresh || NEVER_FLUSHES.test(pathname) };
  });
  const status = useStatus();
  const hasTagalog = isLoaded(status)
    ? status.info.languages.includes("TY")
    : (atStart.hasTagalog ?? true);
  const revision = isLoaded(status) ? status.revisions.catalogue : atStart.revision;
  const [flushes, setFlushes] = useState(atStart.mayKeep ? 0 : 1);
  const [state, setState] = useState<QueryState<VendorList>>({
    data: atStart.list,
    error: undefined,
    loading: !atStart.list,
  });

  useEffect(() => {
    const cache = cacheIn(tabStorage);
    const kept = flushes === 0 ? cache.load() : undefined;
    if (kept?.language === language && kept.hasTagalog === hasTagalog && kept.revision === revision)
      return undefined;

    const subscription = query(getCategories, { language })
      .pipe(takeWhile(({ data }) => data === undefined, true))
      .subscribe((next) => {
        if (next.data)
          cache.save({ language, hasTagalog, revision, atMs: Date.now(), list: next.data });
        // A list in hand is as good as ever, so failing to renew it is not worth an alert.
        setState((before) => (before.data && !next.data ? before : next));
      });
    return () => subscription.unsubscribe();
  }, [query, tabStorage, language, hasTagalog, revision, flushes]);

  const retry = useCallback(() => setFlushes((count) => count + 1), []);
  return { ...state, retry };
}
