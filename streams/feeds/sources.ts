import type { Observable } from "rxjs";
import type { Carried, LiveEvent } from "../../src/protocol/events";
import type { Snapshot } from "../../src/protocol/live/socket";
import type { PollTick } from "../operators/poll-with";
import type { HttpPort } from "../ports";

/** What the feeds of one login are made from. The observables are hot. */
export interface FeedSources {
  /** Each snapshot, and `undefined` while the next one loads. */
  readonly snapshots$: Observable<Snapshot | undefined>;
  /** The log's events, once and in order, in the batches in which they arrived. */
  readonly events$: Observable<readonly LiveEvent[]>;
  /** The wallet and badges that each of those batches carried. */
  readonly carried$: Observable<Carried>;
  readonly pollTicks$: Observable<PollTick>;
  readonly http: HttpPort;
}
