import { filter, map, merge, type Observable, type OperatorFunction, pipe, startWith } from "rxjs";
import { getBalance, getUnreadCount } from "../../src/protocol/calls/live";
import type { LiveEvent } from "../../src/protocol/events";
import type { Snapshot } from "../../src/protocol/live";
import type { Badges, Wallet } from "../../src/protocol/member-state";
import { newestWins } from "../operators/newest-wins";
import { perSnapshot } from "../operators/per-snapshot";
import { pollWith } from "../operators/poll-with";
import type { FeedSources } from "./sources";

type Carried = Pick<Snapshot, "wallet" | "badges">;

/** The wallet or badges of the last event in each batch that has them. */
function carried<Key extends keyof Carried>(
  key: Key,
): OperatorFunction<readonly LiveEvent[], Carried[Key]> {
  const read = ({ data }: LiveEvent) => (data as Partial<Carried>)[key];
  return pipe(
    map((events) => events.map(read).findLast(Boolean)),
    filter((value): value is Carried[Key] => value !== undefined),
  );
}

/** The newest value that the snapshot, an event or a poll has reported, in the snapshot's epoch. */
function stateFeed<Key extends keyof Carried>(
  key: Key,
  poll: () => Observable<Carried[Key]>,
  { snapshots$, events$, pollTicks$ }: FeedSources,
): Observable<Carried[Key]> {
  return snapshots$.pipe(
    perSnapshot((snapshot) =>
      merge(events$.pipe(carried(key)), pollTicks$.pipe(pollWith(poll))).pipe(
        filter(({ epoch }) => epoch === snapshot.epoch),
        startWith<Carried[Key]>(snapshot[key]),
        newestWins(),
      ),
    ),
  );
}

export function walletFeed(sources: FeedSources): Observable<Wallet> {
  return stateFeed("wallet", () => sources.http.call(getBalance, {}), sources);
}

export function badgesFeed(sources: FeedSources): Observable<Badges> {
  const poll = () =>
    sources.http.call(getUnreadCount, {}).pipe(map(({ count: _count, ...badges }) => badges));
  return stateFeed("badges", poll, sources);
}
