import type { LiveEvent } from "../../protocol/events";
import type { Wallet } from "../../protocol/member-state";
import type { Topic, TopicData } from "../../protocol/topics";
import type { EventSketch } from "./mock-log";
import { MockRest, type ScriptedReply } from "./mock-rest";
import { MockSockets } from "./mock-sockets";
import { type AccountSketch, type MockAccount, MockState } from "./mock-state";

export type LinkState = "up" | "socket-down" | "down";

/** mock-socket keeps one table of addresses for the whole process. */
let serversMade = 0;

/** A scriptable server, with no network, that the real client cannot tell from the real one. */
export class MockServer {
  readonly origin = `http://mock-${++serversMade}.invalid`;
  readonly state = new MockState();
  readonly rest = new MockRest(this.state);
  readonly sockets = new MockSockets(this.origin, this.state);
  /** The member whose log the methods below write to. */
  readonly account: MockAccount;

  constructor(start: AccountSketch = {}) {
    this.account = this.state.addAccount(start);
  }

  /** Appends events to the log, as one transaction would, and delivers them. */
  event(...sketches: EventSketch[]): LiveEvent[] {
    const events = sketches.map((sketch) => this.account.log.append(sketch));
    this.sockets.flush();
    return events;
  }

  latest<T extends Topic>(topic: T, data: TopicData<T>): void {
    const current = this.state.topics[topic];
    Object.assign(current, { data, version: current.version + 1 });
    this.sockets.publish(topic);
  }

  link(state: LinkState): void {
    this.rest.reachable = state !== "down";
    this.sockets.reachable = state === "up";
    if (state !== "up") for (const peer of this.sockets.peers) peer.drop();
  }

  /** Sends a socket message as it is, without logging it. */
  frame(name: string, payload: unknown): void {
    for (const peer of this.sockets.peers) peer.emit(name, payload);
  }

  reply(reply: ScriptedReply): void {
    this.rest.script.push(reply);
  }

  /** Ends the member's login from the server's side. */
  revoke(): void {
    this.account.signedIn = false;
    this.sockets.flush();
  }

  /** Restores a backup: a new epoch begins. */
  restore(wallet?: Partial<Wallet>): void {
    this.account.log.restore(wallet);
    this.sockets.flush();
  }

  close(): void {
    this.sockets.close();
  }
}
