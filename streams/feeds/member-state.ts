import { filter, map, merge, type Observable, startWith } from "rxjs";
import { getBalance, getUnreadCount } from "../../src/protocol/live/calls";
import type { Carried } from "../../src/protocol/events";
import type { Snapshot } from "../../src/protocol/live/socket";
import type { Badges, Wallet } from "../../src/protocol/live/member-state";
import { newestWins } from "../operators/newest-wins";
import { perSnapshot } from "../operators/per-snapshot";
import { pollWith } from "../operators/poll-with";
import type { FeedSources } from "./sources";

/** The newest value that the snapshot, an event or a poll has reported, in the snapshot's epoch. */
function stateFeed<Key extends keyof Carried>(
  key: Key,
  poll: () => Observable<Snapshot[Key]>,
  { snapshots$, carried$, pollTicks$ }: FeedSources,
): Observable<Snapshot[Key]> {
  const pushed$ = carried$.pipe(
    map((carried) => carried[key]),
    filter((value) => value !== undefined),
  );
  return snapshots$.pipe(
    perSnapshot((snapshot) =>
      merge(pushed$, pollTicks$.pipe(pollWith(poll))).pipe(
        filter(({ epoch }) => epoch === snapshot.epoch),
        startWith<Snapshot[Key]>(snapshot[key]),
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
