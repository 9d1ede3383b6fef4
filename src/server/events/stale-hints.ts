import type { Hint } from "../cluster/wakeups";
import type { Peer } from "./peer";

/** The least time between two `stale` messages to one audience. */
const REST_MS = 200;
/** Over two safety polls, each of which says again that the page is open. */
const OPEN_MS = 150_000;

interface Audience {
  readonly peers: Set<Peer>;
  readonly waiting: Set<string>;
  resting: boolean;
}

/** Tells sockets what has changed, and reads nothing. A lone hint leaves at once, a burst as one. */
export class StaleHints {
  private readonly audiences = new Map<string, Audience>();
  /** Until when, for each member whose page an operator has open, and for `books` while a report is. */
  private readonly inspected = new Map<string, number>();
  /** Until when, for each member who has a leaderboard open. */
  private readonly watching = new Map<string, number>();

  /** `name` is a member's id, `operators` or `everyone`. Returns how to leave. */
  join(peer: Peer, name: string): () => void {
    const audience = this.audiences.get(name) ?? {
      peers: new Set<Peer>(),
      waiting: new Set<string>(),
      resting: false,
    };
    this.audiences.set(name, audience);
    audience.peers.add(peer);
    return () => {
      audience.peers.delete(peer);
      if (audience.peers.size === 0) this.audiences.delete(name);
    };
  }

  follow(hint: Hint): void {
    const [kind, subject = "", name = ""] = hint.split(":");
    if (kind === "inspect") this.inspected.set(subject, performance.now() + OPEN_MS);
    else if (kind === "watch") this.watching.set(subject, performance.now() + OPEN_MS);
    else if (kind === "leaderboards") for (const id of this.watching.keys()) this.tell(id, kind);
    else if (kind === "member") this.touch(subject);
    // An agent's reports show more than the topic does, and so change when it does not.
    else if (kind === "stale" || (kind === "topic" && subject === "team")) {
      this.tell(name, subject);
      this.touch(name);
    }
  }

  /** Something of this member's has changed. */
  touch(memberId: string): void {
    if (this.inspected.has(memberId)) this.tell("operators", "inspected");
    if (this.inspected.has("books")) this.tell("operators", "books");
  }

  sweep(): void {
    for (const open of [this.inspected, this.watching])
      for (const [memberId, untilMs] of open)
        if (untilMs < performance.now()) open.delete(memberId);
  }

  private tell(name: string, subject: string): void {
    const audience = this.audiences.get(name);
    audience?.waiting.add(subject);
    if (audience && !audience.resting) flush(audience);
  }
}

function flush(audience: Audience): void {
  const subjects = [...audience.waiting];
  audience.waiting.clear();
  audience.resting = subjects.length > 0;
  if (!audience.resting) return;
  for (const peer of audience.peers) peer.send("stale", { subjects });
  setTimeout(flush, REST_MS, audience).unref();
}
