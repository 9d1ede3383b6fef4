import {
  catchError,
  concatMap,
  debounceTime,
  defer,
  groupBy,
  map,
  merge,
  mergeMap,
  type Observable,
  of,
  scan,
  startWith,
  switchMap,
  throttleTime,
} from "rxjs";
import { addFavourite, getFavouriteIds, removeFavourite } from "../../src/protocol/games/calls";
import { type CallError, toCallError } from "../../src/protocol/errors";
import { type BackoffSources, keepTrying } from "../operators/backoff";
import type { HttpPort } from "../ports";

const TOGGLE_THROTTLE_MS = 1_000;
/** Longer than any request, so that two changes to one game are never in flight together. */
const FORGET_GAME_MS = 60_000;

export interface FavouriteChange {
  readonly nodeId: string;
  readonly favourite: boolean;
}

export interface Favourites {
  /** What the member last asked for, unless it failed. Null until it has loaded. */
  readonly ids: ReadonlySet<string> | null;
  /** What the server has confirmed. */
  readonly saved: ReadonlySet<string>;
  /** Counts the changes that the server has confirmed, so that lists know to load again. */
  readonly revision: number;
  /** The last change, if it had to be undone. */
  readonly failure: { readonly nodeId: string; readonly error: CallError } | null;
}

export const NO_FAVOURITES: Favourites = {
  ids: null,
  saved: new Set(),
  revision: 0,
  failure: null,
};

type Update = (favourites: Favourites) => Partial<Favourites>;

function marked(
  ids: ReadonlySet<string> | null,
  { nodeId, favourite }: FavouriteChange,
): Set<string> {
  const next = new Set(ids);
  if (favourite) next.add(nodeId);
  else next.delete(nodeId);
  return next;
}

const confirmed =
  (change: FavouriteChange): Update =>
  ({ ids, saved, revision }) => ({
    ids: marked(ids, change),
    saved: marked(saved, change),
    revision: revision + 1,
  });

interface Step {
  readonly update: Update;
  readonly outcomeUnknown?: boolean;
}

/** Shows the change at once. If the server does not confirm it, shows what it last did confirm. */
function attempt(change: FavouriteChange, http: HttpPort): Observable<Step> {
  const { nodeId, favourite } = change;
  return http.call(favourite ? addFavourite : removeFavourite, { nodeId }).pipe(
    map((): Step => ({ update: confirmed(change) })),
    catchError((thrown: unknown) => {
      const error = toCallError(thrown);
      return of<Step>({
        update: ({ ids, saved }) => ({
          ids: marked(ids, { nodeId, favourite: saved.has(nodeId) }),
          failure: { nodeId, error },
        }),
        outcomeUnknown: error.outcomeUnknown,
      });
    }),
    startWith<Step>({ update: ({ ids }) => ({ ids: marked(ids, change), failure: null }) }),
  );
}

interface FavouriteSources extends BackoffSources {
  readonly http: HttpPort;
  readonly changes$: Observable<FavouriteChange>;
  readonly reloads$: Observable<unknown>;
}

/** The member's favourite games. Each game takes one change a second, and the last of the rest when that second ends. */
export function favouritesFeed(sources: FavouriteSources): Observable<Favourites> {
  const { http, changes$, reloads$, scheduler } = sources;

  const load$ = defer(() => http.call(getFavouriteIds, {})).pipe(keepTrying(sources));
  const lookUp = (nodeId: string): Observable<Update> =>
    load$.pipe(map(({ ids }) => confirmed({ nodeId, favourite: ids.includes(nodeId) })));

  const loads$ = reloads$.pipe(
    startWith(null),
    switchMap(() => load$),
    map(({ ids }): Update => () => ({ ids: new Set(ids), saved: new Set(ids) })),
  );
  const attempts$ = changes$.pipe(
    groupBy(({ nodeId }) => nodeId, {
      duration: (game$) => game$.pipe(debounceTime(FORGET_GAME_MS, scheduler)),
    }),
    mergeMap((game$) =>
      game$.pipe(
        throttleTime(TOGGLE_THROTTLE_MS, scheduler, { trailing: true }),
        concatMap((change) => attempt(change, http)),
        switchMap(({ update, outcomeUnknown }) =>
          outcomeUnknown ? lookUp(game$.key).pipe(startWith(update)) : of(update),
        ),
      ),
    ),
  );
  return merge(loads$, attempts$).pipe(
    scan((state, update) => ({ ...state, ...update(state) }), NO_FAVOURITES),
  );
}
