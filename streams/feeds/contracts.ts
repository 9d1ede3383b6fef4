import {
  combineLatestWith,
  distinctUntilChanged,
  EMPTY,
  filter,
  map,
  merge,
  type Observable,
  scan,
  startWith,
  switchMap,
} from "rxjs";
import type { ResponseOf } from "../../src/protocol/call";
import { getContracts } from "../../src/protocol/live/calls";
import { isEvent } from "../../src/protocol/events";
import type { Contract } from "../../src/protocol/live/member-state";
import { perSnapshot } from "../operators/per-snapshot";
import { pollWith } from "../operators/poll-with";
import type { FeedSources } from "./sources";

/** The most changes remembered between two polls. A member has at most eight open contracts. */
const MAX_CHANGES = 200;

export interface Contracts {
  /** Offers that await the member's answer. */
  readonly pending: readonly Contract[];
  readonly held: readonly Contract[];
}

type Listing = Pick<ResponseOf<typeof getContracts>, "contracts" | "version">;

interface Change {
  readonly seq: number;
  readonly contract: Contract;
}

/** The newest polled listing, and the events that came after it. */
interface Knowledge {
  readonly epoch: string;
  readonly listing: Listing;
  readonly changes: readonly Change[];
}

type News = Pick<Knowledge, "epoch"> | Pick<Knowledge, "listing"> | Pick<Knowledge, "changes">;

const UNLISTED = -1;
const NOTHING_KNOWN: Knowledge = {
  epoch: "",
  listing: { contracts: [], version: UNLISTED },
  changes: [],
};

function currentOf({ listing, changes }: Knowledge): Contract[] {
  const reports = [...listing.contracts, ...changes.map(({ contract }) => contract)];
  return [...new Map(reports.map((contract) => [contract.id, contract])).values()];
}

function learn(known: Knowledge, news: News): Knowledge {
  if ("epoch" in news) {
    // After a snapshot any listing is news. Until one comes, the same epoch's old one still shows.
    const contracts = news.epoch === known.epoch ? currentOf(known) : [];
    return { epoch: news.epoch, listing: { contracts, version: UNLISTED }, changes: [] };
  }

  const isNewer = "listing" in news && news.listing.version >= known.listing.version;
  const listing = isNewer ? news.listing : known.listing;
  const changes = [...known.changes, ...("changes" in news ? news.changes : [])]
    .filter(({ seq }) => seq > listing.version)
    .slice(-MAX_CHANGES);
  return { ...known, listing, changes };
}

function sortOut(contracts: readonly Contract[]): Contracts {
  return {
    pending: contracts.filter(({ status }) => status === "pending"),
    held: contracts.filter(({ status }) => status === "accepted"),
  };
}

/**
 * The member's own offers and contracts: the polled listing, overlaid with newer events. While the
 * operator's agent policy is off there are none, and nothing is polled. `agentPolicy$` replays.
 */
export function contractsFeed(
  sources: FeedSources,
  agentPolicy$: Observable<boolean>,
): Observable<Contracts> {
  const { snapshots$, events$, pollTicks$, http } = sources;
  const isOn$ = agentPolicy$.pipe(distinctUntilChanged());

  const pushed$ = events$.pipe(
    map((events) =>
      events
        .filter(isEvent("contract.requested", "contract.updated"))
        .filter(({ data }) => data.role !== "upline")
        .map(({ seq, data: { id, kind, status } }) => ({ seq, contract: { id, kind, status } })),
    ),
    filter((changes) => changes.length > 0),
    map((changes) => ({ changes })),
  );

  return snapshots$.pipe(
    perSnapshot(({ epoch }) => {
      const polled$ = isOn$.pipe(
        switchMap((isOn) => (isOn ? pollTicks$.pipe(startWith("urgent" as const)) : EMPTY)),
        pollWith(() => http.call(getContracts, {})),
        filter((listing) => listing.epoch === epoch),
        map((listing) => ({ listing })),
      );
      return merge(pushed$, polled$).pipe(startWith({ epoch }));
    }),
    scan(learn, NOTHING_KNOWN),
    combineLatestWith(isOn$),
    map(([known, isOn]) => sortOut(isOn ? currentOf(known) : [])),
    distinctUntilChanged((before, after) => JSON.stringify(before) === JSON.stringify(after)),
  );
}
