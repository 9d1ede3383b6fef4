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
import { addFavourite, getFavouriteIds, removeFavourite } from "../../src/protocol/calls/games";
import { type CallError, toCallError } from "../../src/protocol/errors";
import { type BackoffSources, keepTrying } from "../operators/backoff";
import type { HttpPort } from "../ports";

export const TOGGLE_THROTTLE_MS = 1_000;
/** Longer than any request, so that two changes to one game are never in flight together. */
const FORGET_GAME_MS = 60_000;

export interface FavouriteChange {
  readonly nodeId: string;
  readonly favourite: boolean;
}

export interface Favourites {
  /** What the member last asked for, unless it failed. Null until it has loaded. */
  readonly ids: ReadonlySet<string> | null;
  /** Counts the changes that the server has confirmed, so that lists know to load again. */
  readonly revision: number;
  /** The last change, if it had to be undone. */
  readonly failure: { readonly nodeId: string; readonly error: CallError } | null;
}

export const NO_FAVOURITES: Favourites = { ids: null, revision: 0, failure: null };

type Update = (favourites: Favourites) => Partial<Favourites>;

function marked({ ids }: Favourites, nodeId: string, favourite: boolean): Partial<Favourites> {
  const next = new Set(ids);
  if (favourite) next.add(nodeId);
  else next.delete(nodeId);
  return { ids: next };
}

/** Shows the change at once, and takes it back if the server does not confirm it. */
function attempt({ nodeId, favourite }: FavouriteChange, http: HttpPort): Observable<Update> {
  return http.call(favourite ? addFavourite : removeFavourite, { nodeId }).pipe(
    map((): Update => (state) => ({
      ...marked(state, nodeId, favourite),
      revision: state.revision + 1,
    })),
    catchError((error: unknown) =>
      of<Update>((state) => ({
        ...marked(state, nodeId, !favourite),
        failure: { nodeId, error: toCallError(error) },
      })),
    ),
    startWith<Update>((state) => ({ ...marked(state, nodeId, favourite), failure: null })),
  );
}

interface FavouriteSources extends BackoffSources {
  readonly http: HttpPort;
  readonly changes$: Observable<FavouriteChange>;
  readonly reloads$: Observable<unknown>;
}

/** The member's favourite games. Each game takes one change a second, and ignores the rest. */
export function favouritesFeed(sources: FavouriteSources): Observable<Favourites> {
  const { http, changes$, reloads$, scheduler } = sources;

  const loads$ = reloads$.pipe(
    startWith(null),
    switchMap(() => defer(() => http.call(getFavouriteIds, {})).pipe(keepTrying(sources))),
    map(({ ids }): Update => () => ({ ids: new Set(ids) })),
  );
  const attempts$ = changes$.pipe(
    groupBy(({ nodeId }) => nodeId, {
      duration: (game$) => game$.pipe(debounceTime(FORGET_GAME_MS, scheduler)),
    }),
    mergeMap((game$) =>
      game$.pipe(
        throttleTime(TOGGLE_THROTTLE_MS, scheduler),
        concatMap((change) => attempt(change, http)),
      ),
    ),
  );
  return merge(loads$, attempts$).pipe(
    scan((state, update) => ({ ...state, ...update(state) }), NO_FAVOURITES),
  );
}
