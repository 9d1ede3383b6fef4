import { dequal } from "dequal/lite";
import { filter, interval, merge, Subject as News, type Subscription, throttleTime } from "rxjs";
import { NO_TEAM } from "../../protocol/agents/team-topic";
import { CONTRACT_EVENTS, isEvent, type LiveEvent } from "../../protocol/events";
import { type Batch, HEARTBEAT_MS } from "../../protocol/live/socket";
import type { Wallet } from "../../protocol/live/member-state";
import type { Subject } from "../../protocol/live/staleness";
import type { Topic } from "../../protocol/live/topics";
import type { EventSketch } from "./event-sketch";
import { type Fault, FaultyWire } from "./frame-faults";
import { type Listen, listenOnMockSocket } from "./mock-engine";
import type { LogStart } from "./mock-log";
import { MockRest } from "./mock-rest";
import { MockSockets } from "./mock-sockets";
import { type AccountSketch, type MockAccount, MockState } from "./mock-state";
import { teamOf } from "./pages/team";
import type { ScriptedReply } from "./reply-script";
import type { ServerDeed } from "./scenario-format";
import { completeTopic } from "./topic-sketch";

export type LinkState = "up" | "socket-down" | "down";

const TOPIC_MS = 1_000;

/** mock-socket keeps one table of addresses for the whole process. */
let serversMade = 0;

/** A scriptable server, by default with no network, that the real client cannot tell from the real one. */
export class MockServer {
  readonly origin = `http://mock-${++serversMade}.invalid`;
  readonly state = new MockState();
  readonly rest = new MockRest(this.state, (changes) => {
    this.sockets.flush();
    this.teamNews$.next();
    this.stale(...changes);
  });
  readonly sockets: MockSockets;
  /** The member whose log the methods below write to. */
  readonly account: MockAccount;

  /** Those that still wait for a frame. */
  readonly faults: Fault[] = [];
  private readonly teamNews$ = new News<void>();
  private readonly following = this.followTeam();

  constructor(start: AccountSketch = {}, listen: Listen = listenOnMockSocket) {
    this.sockets = new MockSockets(this.origin, this.state, listen);
    this.account = this.state.addAccount(start);
    const wire = new FaultyWire();
    this.sockets.fault = (deliver, name, payload) => {
      const carriesEvents = name === "events" && (payload as Batch).events.length > 0;
      if (carriesEvents) wire.pass(deliver, this.faults.shift());
      else deliver();
    };
  }

  /** Does what a line of a scenario says. */
  perform({ verb, value }: ServerDeed): void {
    switch (verb) {
      case "event":
        return void this.event(...value);
      case "latest":
        return this.latest(value.topic, value.data);
      case "chat":
        return this.chat(value);
      case "link":
        return this.link(value);
      case "frame":
        return this.frame(value[0], value[1]);
      case "reply":
        return this.reply(value);
      case "fault":
        return this.fault(value);
      case "server":
        return value.type === "revoke" ? this.revoke() : this.restore(value.wallet, value);
    }
  }

  /** Appends events to the log, as one transaction would, and delivers them. */
  event(...sketches: EventSketch[]): LiveEvent[] {
    const events = sketches.map((sketch) => this.account.log.append(sketch));
    this.sockets.flush();
    if (events.some(isEvent("salary.settled", ...CONTRACT_EVENTS))) this.teamNews$.next();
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
    const { team, topics } = this.state;
    if (topic === "team") {
      // What the log implied gives way to what the scenario says.
      const { salary, ...rest } = topics.team.data;
      const takesSalary = "salary" in sketch && !team.isSalaryScripted;
      topics.team.data = {
        ...(team.isScripted ? rest : NO_TEAM),
        salary: takesSalary ? null : salary,
      };
      team.isScripted = true;
      team.isSalaryScripted ||= takesSalary;
    }
    this.publish(topic, completeTopic(topic, sketch, this.state));
    if (topic === "team") team.note(topics.team.data);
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
    this.teamNews$.next();
  }

  close(): void {
    this.following.unsubscribe();
    this.sockets.close();
  }

  private publish(topic: Topic, data: object): void {
    const current = this.state.topics[topic];
    Object.assign(current, { data, version: current.version + 1 });
    this.sockets.publish(topic);
  }

  /** Has the `team` topic follow the log. As on the real server, it changes at most once a second. */
  private followTeam(): Subscription {
    const { topics } = this.state;
    const periodEnds$ = interval(HEARTBEAT_MS).pipe(
      filter(() => Date.parse(topics.team.data.salary?.periodEnd ?? "") <= Date.now()),
    );
    return merge(this.teamNews$, periodEnds$)
      .pipe(throttleTime(TOPIC_MS, undefined, { leading: true, trailing: true }))
      .subscribe(() => {
        const team = teamOf(this.account, this.state);
        if (!dequal(team, topics.team.data)) this.publish("team", team);
      });
  }
}
