import { uniformInt } from "pure-rand/distribution/uniformInt";
import { mersenne } from "pure-rand/generator/mersenne";
import { FAULT_KINDS, type FaultKind, FaultyWire } from "./frame-faults";
import type { Replay } from "./replay";
import type { Step } from "./scenario-format";

export const MAX_SEED = 2 ** 32 - 1;
const MAX_DELAY_MS = 8_000;
/** So that a burst is not buried in polls and reconnections. */
const REST_BETWEEN_UPSETS_MS = 1_000;

export type FaultCounts = Record<FaultKind | "stalePoll" | "lostPoll" | "cut", number>;

/** A bad network, the same for the same seed. It spares writes and what the scenario scripts. */
export class Chaos {
  readonly counts: FaultCounts = {
    drop: 0,
    duplicate: 0,
    reorder: 0,
    delay: 0,
    stalePoll: 0,
    lostPoll: 0,
    cut: 0,
  };
  private readonly generator;
  private lastUpsetMs = -Infinity;

  /** A cut would lose a scenario's own `frame`s for good, so one that has any is spared cuts. */
  constructor(
    seed: number,
    private readonly mayCut: boolean,
  ) {
    this.generator = mersenne(seed);
  }

  /** Spoils half of the socket's frames and of the polls, until the returned function is called. */
  begin({ server: { sockets, rest } }: Replay): () => void {
    const [frameFault, requestFault] = [sockets.fault, rest.fault];
    const wire = new FaultyWire();

    sockets.fault = (deliver, name, payload) => {
      const type = FAULT_KINDS[this.below(FAULT_KINDS.length * 2)];
      if (type) this.counts[type]++;
      const fault = type && { type, delayMs: this.delayMs() };
      frameFault(() => wire.pass(deliver, fault), name, payload);
    };
    rest.fault = ({ method }) => {
      const luck = this.below(8);
      if (method !== "GET" || luck >= 4) return undefined;
      this.counts[luck === 0 ? "lostPoll" : "stalePoll"]++;
      return luck === 0 ? { status: 0 } : { delayMs: this.delayMs() };
    };

    return () => {
      sockets.fault = frameFault;
      rest.fault = requestFault;
    };
  }

  /** Just before some events, cuts the socket, or starts polls whose answers the event outdates. */
  upset({ verb, atMs }: Step, { server, client }: Replay): void {
    if (verb !== "event" || atMs - this.lastUpsetMs < REST_BETWEEN_UPSETS_MS) return;
    this.lastUpsetMs = atMs;
    const luck = this.below(6);
    if (luck < 3) client.runtime.refresh();
    if (luck !== 3 || !this.mayCut) return;
    for (const peer of server.sockets.peers) {
      this.counts.cut++;
      peer.drop();
    }
  }

  private below(limit: number): number {
    return uniformInt(this.generator, 0, limit - 1);
  }

  private delayMs(): number {
    return 1 + this.below(MAX_DELAY_MS);
  }
}
