import type { SocketSignal } from "../../../streams/ports";
import { addressCall, type Call, type ResponseOf } from "../../protocol/call";
import { getAnnouncements } from "../../protocol/content/announcement-calls";
import * as games from "../../protocol/games/calls";
import { getBalance, getEvents, getSnapshot, getUnreadCount } from "../../protocol/live/calls";
import { getMemberInfo, logout, type MemberInfo } from "../../protocol/accounts/member-calls";
import { getHelp } from "../../protocol/service/calls";
import { topicCalls } from "../../protocol/live/topic-calls";
import { type CallError, hasCode } from "../../protocol/errors";
import {
  type Batch,
  type Cursor,
  type Snapshot,
  socketMessages,
  UNAUTHORIZED,
} from "../../protocol/live/socket";
import { isForAnyone } from "../../protocol/roles";
import { type Topic, topicSchemas } from "../../protocol/live/topics";
import type { LinkState } from "../core/mock-server";
import type { Header, Instruction, Line } from "../core/scenario-format";
import { isRecord } from "../core/schema-walk";
import { LogTranscriber } from "./log-transcriber";
import { Redactor } from "./redactor";
import { RollingBuffer, type Room, lastingName } from "./rolling-buffer";

/** A reply is in place this long before it was asked for, since a replay asks a little sooner. */
const LEAD_MS = 250;
/** The closing `expect` waits this long, for the paint gate. */
const PAINT_MS = 300;
/** The same for everyone, and kept whole. Other calls that are open to all are not recorded. */
const PUBLIC: readonly Call[] = [
  ...[games.getGames, games.getHotGames, games.getCategories, games.getSubCategories],
  ...[getAnnouncements, getHelp],
];
/** Of a query, only these are kept. A search may hold a name. */
const QUERY_FIELDS = ["gameType", "vassalage", "gameClassify", "pageNo", "pageSize", "isNew"];
const TOPICS = Object.keys(topicCalls) as Topic[];

export interface Asked {
  readonly call: Call;
  readonly input: object;
  readonly token: string | undefined;
  readonly dateMs: number;
}

/** Writes down what a client sends and hears, as a scenario with nothing private in it. */
export class Transcript {
  readonly buffer: RollingBuffer;
  private readonly redactor = new Redactor();
  private readonly transcriber = new LogTranscriber(this.redactor);
  /** What is in force under each lasting name, so that a repeat is not written. */
  private readonly known = new Map<string, string>();
  private link: LinkState = "up";
  private token: string | undefined;
  /** A page that begins signed in has its snapshot before its socket. */
  private hadSocket = false;

  constructor(
    private readonly clock: { now(): number },
    private route: string,
    room: Room,
  ) {
    this.buffer = new RollingBuffer(this.nowMs, room);
    this.buffer.amend({ route });
  }

  /** The last event written. There is none while nobody is signed in. */
  get cursor(): Cursor | undefined {
    return this.transcriber.cursor;
  }

  /** The scenario so far, with an `expect` to end it. */
  toLines(expect: Record<string, unknown>): [Header, ...Line[]] {
    this.buffer.roll(this.nowMs);
    return [...this.buffer.toLines(), { at: this.nowMs - this.buffer.sinceMs + PAINT_MS, expect }];
  }

  visited(to: string): void {
    if (to !== this.route) this.write({ action: { type: "navigate", to } });
    this.route = to;
  }

  socketClosed(): void {
    if (this.link === "up") this.setLink("socket-down");
  }

  asking({ call, token }: Asked): void {
    if (call === logout) this.endLogin(token, { action: "logout" });
  }

  heard(signal: SocketSignal): void {
    const isEnd =
      signal.kind === "refused" ? signal.reason === UNAUTHORIZED : signal.name === "revoked";
    if (isEnd) this.endLogin(this.token, { server: "revoke" });
    if (isEnd || signal.kind === "refused") return;

    this.hadSocket = true;
    this.setLink("up");
    const { name, payload } = signal;
    const batch = name === "events" && socketMessages.events.safeParse(payload).data;
    const latest = name === "latest" && socketMessages.latest.safeParse(payload).data;
    if (batch) return this.write(...this.transcriber.pushed(batch));
    if (latest && this.noteTopic(latest.topic, latest.data)) return;
    // A resync is written when its snapshot comes. Other people's chat is not written at all.
    if (name !== "resync" && name !== "chat")
      this.write({ frame: [name, this.redactor.redact(payload)] });
  }

  answered(asked: Asked, value: unknown): void {
    const { call } = asked;
    if (this.link === "down") this.setLink("socket-down");
    const topic = TOPICS.find((name) => topicCalls[name] === call);

    if (topic) this.noteTopic(topic, value);
    else if (call === getSnapshot) this.noteSnapshot(asked, value as Snapshot);
    else if (call === getEvents)
      this.write(...this.transcriber.fetched(value as Batch, this.link === "up"));
    else if (call === getBalance || call === getUnreadCount) this.notePoll(asked, value);
    else if (call === getMemberInfo)
      this.buffer.amend({ member: { username: "player", type: (value as MemberInfo).type } });
    else this.noteQuery(asked, value);
  }

  failed({ call, token, dateMs }: Asked, error: CallError): void {
    if (hasCode(error, "unauthorized")) return this.endLogin(token, { server: "revoke" });
    if (error.status === 0 && this.link !== "up") return this.setLink("down");
    // The mock server refuses an old cursor by itself, once the restore is written.
    if (call.method !== "GET" || hasCode(error, "resync_required")) return;
    const { path, method } = call;
    this.buffer.add(dateMs - LEAD_MS, {
      reply: { path, method, status: error.status, errorCode: error.code },
    });
  }

  private get nowMs(): number {
    return this.clock.now();
  }

  private write(...instructions: Instruction[]): void {
    for (const instruction of instructions) this.buffer.add(this.nowMs, instruction);
  }

  /** The first of its name is in force from the start, and a later one from when it came. */
  private writeLasting(instruction: Instruction, dateMs = this.nowMs): void {
    const name = lastingName(instruction) ?? "";
    const [before, text] = [this.known.get(name), JSON.stringify(instruction)];
    this.known.set(name, text);
    if (before === undefined) this.buffer.stand(instruction);
    else if (before !== text) this.buffer.add(dateMs, instruction);
  }

  private setLink(link: LinkState): void {
    if (link === this.link) return;
    // Showing the tab has the client reconnect now, as it did, and not after a backoff of its own.
    this.write({ link }, ...(link === "up" ? [{ action: "show" } as const] : []));
    this.link = link;
  }

  private endLogin(token: string | undefined, instruction: Instruction): void {
    if (token === undefined || token !== this.token) return;
    this.token = undefined;
    this.transcriber.begin(undefined);
    this.write(instruction);
  }

  /** Returns whether it was a sound value of a known topic. */
  private noteTopic(name: string, value: unknown): boolean {
    const topic = TOPICS.find((known) => known === name);
    const whole = topic && topicSchemas[topic].safeParse(value).data;
    if (!topic || !whole) return false;
    // Of the public topics, only the reader's own address is private.
    const { location: _location, ...open } = whole as Record<string, unknown>;
    const data = isForAnyone(topicCalls[topic].access)
      ? open
      : (this.redactor.redact(whole, [topicSchemas[topic]]) as typeof open);
    this.writeLasting({ latest: { topic, data } });
    return true;
  }

  private noteSnapshot({ token }: Asked, snapshot: Snapshot): void {
    const { cursor } = this.transcriber;
    const isFirst = !cursor && !this.hadSocket && this.buffer.length === 0;
    const isLogin = token !== this.token;
    this.token = token;
    this.transcriber.begin(snapshot);
    if (isFirst) return this.buffer.amend({ signedIn: true, ...snapshot });
    // After a reload, the mock server's log can go on, and its pages keep what they show.
    if (!isLogin && cursor?.epoch === snapshot.epoch && cursor.seq === snapshot.seq) return;
    this.write({ server: { type: "restore", ...snapshot } });
    // With no socket to tell it, the page learnt of this from a poll.
    if (isLogin || this.link !== "up") this.write({ action: isLogin ? "login" : "refresh" });
  }

  /** The mock server's log answers these two, unless the real one was slow or ahead of the page. */
  private notePoll({ call, dateMs }: Asked, value: unknown): void {
    const { version } = value as ResponseOf<typeof getBalance>;
    const delayMs = this.nowMs - dateMs;
    if (delayMs < LEAD_MS && version <= (this.transcriber.cursor?.seq ?? 0)) return;
    this.buffer.add(dateMs, { reply: { path: call.path, value, delayMs } });
    this.buffer.add(dateMs, { action: "refresh" });
  }

  private noteQuery({ call, input, dateMs }: Asked, value: unknown): void {
    const isPublic = PUBLIC.includes(call);
    if (call.method !== "GET" || call.sealed || (isForAnyone(call.access) && !isPublic)) return;
    const kept = isPublic ? value : this.redactor.redact(value, [call.response]);
    if (!call.response.safeParse(kept).success) return;

    const { fields } = addressCall(call, input);
    if (isPublic && isRecord(fields) && fields.gameName) return;
    const query = Object.fromEntries(
      Object.entries(fields).filter(
        ([key, field]) => QUERY_FIELDS.includes(key) && field !== undefined,
      ),
    );
    const reply = { path: call.path, method: call.method, query, value: kept, always: true };
    this.writeLasting({ reply }, dateMs - LEAD_MS);
  }
}
