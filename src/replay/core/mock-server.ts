import { isEvent, type LiveEvent } from "../../protocol/events";
import type { Batch } from "../../protocol/live/socket";
import type { Wallet } from "../../protocol/live/member-state";
import type { Subject } from "../../protocol/live/staleness";
import type { Topic } from "../../protocol/live/topics";
import type { EventSketch } from "./event-sketch";
import { type Fault, FaultyWire } from "./frame-faults";
import type { LogStart } from "./mock-log";
import { MockRest } from "./mock-rest";
import { MockSockets } from "./mock-sockets";
import { type AccountSketch, type MockAccount, MockState } from "./mock-state";
import type { ScriptedReply } from "./reply-script";
import { completeTopic } from "./topic-sketch";

export type LinkState = "up" | "socket-down" | "down";

/** mock-socket keeps one table of addresses for the whole process. */
let serversMade = 0;

/** A scriptable server, with no network, that the real client cannot tell from the real one. */
export class MockServer {
  readonly origin = `http://mock-${++serversMade}.invalid`;
  readonly state = new MockState();
  readonly rest = new MockRest(this.state, (changes) => {
    this.sockets.flush();
    this.stale(...changes);
  });
  readonly sockets = new MockSockets(this.origin, this.state);
  /** The member whose log the methods below write to. */
  readonly account: MockAccount;

  /** Those that still wait for a frame. */
  readonly faults: Fault[] = [];

  constructor(start: AccountSketch = {}) {
    this.account = this.state.addAccount(start);
    const wire = new FaultyWire();
    this.sockets.fault = (deliver, name, payload) => {
      const carriesEvents = name === "events" && (payload as Batch).events.length > 0;
      if (carriesEvents) wire.pass(deliver, this.faults.shift());
      else deliver();
    };
  }

  /** Appends events to the log, as one transaction would, and delivers them. */
  event(...sketches: EventSketch[]): LiveEvent[] {
    const events = sketches.map((sketch) => this.account.log.append(sketch));
    this.sockets.flush();
    if (events.some(({ data }) => "reason" in data && data.reason === "win")) this.stale("play");
    if (events.some(isEvent("deposit.credited", "deposit.failed"))) this.stale("deposits");
    return events;
  }

  /** Hints that answers about these subjects have changed. It is lost on a socket that is down. */
  stale(...subjects: Subject[]): void {
    this.sockets.hint(subjects);
  }

  /** Publishes a topic. What the sketch leaves out stays as it was. */
  latest(topic: Topic, sketch: object): void {
    const current = this.state.topics[topic];
    const data = completeTopic(topic, sketch, this.state);
    Object.assign(current, { data, version: current.version + 1 });
    this.sockets.publish(topic);
  }

  /** Another member says something in the chat room, or the operator removes what was said. */
  chat({
    name = "guest",
    text,
    removed,
  }: {
    name?: string;
    text: string;
    removed?: boolean;
  }): void {
    if (removed) this.state.chat.remove(text);
    else this.state.chat.say(name, text);
    this.sockets.flush();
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

  /** Spoils the next frame that carries events. Faults queue up, one for each frame. */
  fault(fault: Fault): void {
    this.faults.push(fault);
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
  restore(wallet?: Partial<Wallet>, more: LogStart = {}): void {
    this.account.log.restore({ ...more, wallet });
    this.sockets.flush();
  }

  close(): void {
    this.sockets.close();
  }
}
