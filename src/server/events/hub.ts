import { topicCalls } from "../../protocol/live/topic-calls";
import type { Cursor } from "../../protocol/live/socket";
import type { Role } from "../../protocol/roles";
import type { Topic } from "../../protocol/live/topics";
import { staleHint } from "../cluster/stale-hint";
import type { Hint } from "../cluster/wakeups";
import type { Caller, AccessControl } from "../http/access-control";
import { operatorOf } from "../http/guard";
import type { Services } from "../services";
import { Delivery } from "./delivery";
import type { Peer } from "./peer";
import { StaleHints } from "./stale-hints";
import type { Topics } from "./topics";

/** Sends sockets something besides the log and the topics. */
export interface Relay {
  /** Returns how to stop. */
  join(peer: Peer, caller: Caller | undefined): () => void;
  wake(): void;
}

function revoke(peer: Peer): void {
  peer.send("revoked", { reason: "login_ended" });
  peer.close();
}

/** Knows who is connected to this node, and acts on wake-ups and on the sweep that backs them up. */
export class Hub {
  private readonly delivery: Delivery;
  private readonly relays = new Map<Hint, Relay>();
  private readonly hints = new StaleHints();
  /** Each with the token that it came by. */
  private readonly operators = new Map<Peer, string>();
  private readonly visitors = new Set<Peer>();
  private readonly byLogin = new Map<string, Set<Peer>>();

  constructor(
    private readonly services: Services,
    private readonly topics: Topics,
    readonly accessControl: AccessControl,
  ) {
    this.delivery = new Delivery(services);
    services.wakeups.listenToLog((logged) => {
      this.delivery.offer(logged);
      this.hints.touch(logged.memberId);
    });
    services.wakeups.listen((hint) => {
      this.hints.follow(hint);
      this.follow(hint).catch((err: unknown) => services.log.warn({ err }, "A wake-up failed"));
    });
  }

  addRelay(wokenBy: Hint, relay: Relay): void {
    this.relays.set(wokenBy, relay);
  }

  /** Serves a socket, and returns what to do when it has gone. */
  admit(peer: Peer, caller: Caller | undefined, cursor: Cursor | undefined): () => void {
    const exits = caller
      ? [this.trackLogin(peer, caller.loginId), this.delivery.add(peer, caller.memberId, cursor)]
      : [this.trackVisitor(peer)];
    exits.push(this.hints.join(peer, "everyone"));
    if (caller) exits.push(this.hints.join(peer, caller.memberId));
    for (const relay of this.relays.values()) exits.push(relay.join(peer, caller));

    for (const topic of Object.keys(topicCalls) as Topic[]) {
      const access: readonly Role[] = topicCalls[topic].access;
      if (access.includes("visitor")) exits.push(this.topics.join(peer, topic, ""));
      else if (caller && access.includes(caller.role)) {
        exits.push(this.topics.join(peer, topic, caller.memberId));
      }
    }
    return () => exits.forEach((exit) => exit());
  }

  /** Gives a socket that has been admitted the office's hints too. */
  admitOperator(peer: Peer, token: string): () => void {
    const leave = this.hints.join(peer, "operators");
    this.operators.set(peer, token);
    return () => {
      leave();
      this.operators.delete(peer);
    };
  }

  /** Fails, and so sends no heartbeat, while the database is away: silence tells the client so. */
  async sweep(): Promise<void> {
    await this.services.installation.reload();
    await this.closeEnded([...this.byLogin.keys()]);
    for (const [peer, token] of this.operators)
      if (!(await operatorOf(token, this.services, this.accessControl))) revoke(peer);
    for (const peer of this.visitors) this.greet(peer);
    for (const relay of this.relays.values()) relay.wake();
    this.topics.sweep();
    this.hints.sweep();
    await this.delivery.sweep();
  }

  private async follow(hint: Hint): Promise<void> {
    const subject = hint.slice(hint.indexOf(":") + 1);
    if (hint.startsWith("member:")) this.delivery.wake(subject);
    else if (hint.startsWith("topic:")) this.topics.wake(subject);
    else if (this.relays.has(hint)) this.relays.get(hint)?.wake();
    else if (hint.startsWith("login:")) await this.closeEnded([subject]);
    // A socket's topics are chosen when it connects, which a closed one does again by itself.
    else if (hint.startsWith("rejoin:")) this.byLogin.get(subject)?.forEach((peer) => peer.close());
    else if (hint === "installation") {
      await this.services.installation.reload();
      this.topics.sweep();
      this.hints.follow(staleHint("clock"));
    }
  }

  private async closeEnded(loginIds: readonly string[]): Promise<void> {
    const connected = loginIds.filter((id) => this.byLogin.has(id));
    if (connected.length === 0) return;

    for (const loginId of await this.accessControl.endedLogins(this.services.db, connected)) {
      this.byLogin.get(loginId)?.forEach(revoke);
    }
  }

  private trackLogin(peer: Peer, loginId: string): () => void {
    const peers = this.byLogin.get(loginId) ?? new Set();
    this.byLogin.set(loginId, peers.add(peer));
    return () => {
      peers.delete(peer);
      if (peers.size === 0) this.byLogin.delete(loginId);
    };
  }

  private trackVisitor(peer: Peer): () => void {
    this.visitors.add(peer);
    this.greet(peer);
    return () => this.visitors.delete(peer);
  }

  private greet(visitor: Peer): void {
    visitor.send("events", { epoch: this.services.installation.epoch, head: 0, events: [] });
  }
}
