import { useSearchParams } from "react-router-dom";
import * as z from "zod/mini";
import { SELECTIONS } from "../../hooks/games/use-game-list";
import { useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { MAX_SEARCH_LENGTH } from "../../protocol/games/calls";
import { subCategory } from "../../protocol/games/catalogue";
import { queryInt, text } from "../../protocol/fields";

/** In whole units of the currency. */
export const MIN_BETS = ["1", "5"] as const;
export const MIN_LINES = ["25", "40"] as const;

const orNone = <T extends string>(schema: z.ZodMiniType<T>) =>
  z.catch(z.union([schema, z.literal("")]), "");

/** A value that makes no sense counts as none. */
const lobbyQuery = z.object({
  /** What the home page shows: everything, the favourites, or a category. */
  shelf: z.catch(text(MAX_SEARCH_LENGTH), "HOME"),
  show: z.catch(z.enum(SELECTIONS), "all"),
  vassalage: orNone(text(MAX_SEARCH_LENGTH)),
  kind: orNone(subCategory),
  search: orNone(text(MAX_SEARCH_LENGTH)),
  minBet: orNone(z.enum(MIN_BETS)),
  lines: orNone(z.enum(MIN_LINES)),
  page: z.catch(queryInt(1, 100_000), 1),
});
export type LobbyQuery = z.output<typeof lobbyQuery>;

const DEFAULTS = lobbyQuery.parse({});

export type ChangeQuery = (change: Partial<LobbyQuery>, options?: { replace?: boolean }) => void;

/** A lobby's filters live in its address. Changing any of them goes back to the first page. */
export function useLobbyQuery(): [LobbyQuery, ChangeQuery] {
  const [params, setParams] = useSearchParams();
  const { modals } = useHistoryEntry();
  const query = lobbyQuery.parse(Object.fromEntries(params));

  const change: ChangeQuery = (changes, options) => {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries({ ...query, page: 1, ...changes })) {
      if (value === DEFAULTS[name as keyof LobbyQuery]) next.delete(name);
      else next.set(name, String(value));
    }
    // A change that comes late, as a search does, must not close what has opened meanwhile.
    const isCovered = modals.length > 0 || params.has("game");
    setParams(next, isCovered ? { replace: true, state: { modals } } : options);
  };
  return [query, change];
}
