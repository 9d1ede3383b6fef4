import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Topic, TopicData, TopicValue } from "../../protocol/live/topics";
import { type Dated, sharedReading } from "../cluster/shared-reading";
import { oneAtATime } from "../db/one-at-a-time";
import type { Services } from "../services";
import type { Peer } from "./peer";

/** Between two readings of a public topic, and of any topic on a busy node. */
const REST_MS = 1_000;
/** A personal topic rests at least so long, and more for each topic that is changing on this node. */
const LEAST_REST_MS = 100;
const REST_EACH_MS = 50;

/** Reads a topic. `subject` is the member that a personal topic is about, and otherwise empty. */
export type TopicReader<T extends Topic> = (subject: string) => Promise<TopicData<T>>;

interface Reading<T extends Topic = Topic> {
  readonly topic: T;
  readonly version: number;
  readonly data: TopicData<T>;
}

interface Audience {
  readonly topic: Topic;
  readonly subject: string;
  readonly peers: Set<Peer>;
  latest?: Reading;
  stale: boolean;
  wokenAtMs: number;
  refreshing: boolean;
}

/** The name by which a wake-up refers to a topic, as in `topic:winners` or `topic:team:<id>`. */
const keyOf = (topic: Topic, subject: string): string => (subject ? `${topic}:${subject}` : topic);

/** Latest-value topics: sent on connect, and then when they change, with a rest between. */
export class Topics {
  private readonly readers = new Map<Topic, TopicReader<Topic>>();
  private readonly audiences = new Map<string, Audience>();
  private readonly inTurn = oneAtATime<Reading>();
  private changing = 0;

  constructor(private readonly services: Pick<Services, "db" | "log" | "redis">) {}

  define<T extends Topic>(topic: T, reader: TopicReader<T>): void {
    this.readers.set(topic, reader);
  }

  /** The current value, for REST. */
  async value<T extends Topic>(topic: T, subject = ""): Promise<TopicValue<T>> {
    const { version, data } = await this.read(topic, subject);
    return { ...data, version };
  }

  /** For a topic that many poll. With Redis it may be another node's reading, up to a second old. */
  async recentValue<T extends Topic>(topic: T): Promise<TopicValue<T>> {
    const { version, data } = (await this.readShared(topic, "")).value;
    return { ...data, version };
  }

  /** Starts sending a topic to a socket, and returns how to stop. */
  join(peer: Peer, topic: Topic, subject: string): () => void {
    const key = keyOf(topic, subject);
    const audience = this.audiences.get(key) ?? {
      topic,
      subject,
      peers: new Set<Peer>(),
      stale: false,
      wokenAtMs: 0,
      refreshing: false,
    };
    this.audiences.set(key, audience);
    audience.peers.add(peer);
    if (audience.latest) peer.send("latest", audience.latest);
    else this.wake(key);

    return () => {
      audience.peers.delete(peer);
      if (audience.peers.size === 0) this.audiences.delete(key);
    };
  }

  wake(key: string): void {
    const audience = this.audiences.get(key);
    if (!audience) return;
    audience.stale = true;
    audience.wokenAtMs = performance.now();
    if (!audience.refreshing) void this.refresh(audience);
  }

  sweep(): void {
    for (const key of this.audiences.keys()) this.wake(key);
  }

  private async refresh(audience: Audience): Promise<void> {
    audience.refreshing = true;
    this.changing++;
    while (audience.stale && audience.peers.size > 0) {
      audience.stale = false;
      const startMs = performance.now();
      try {
        const { value, begunAtMs } = await this.readShared(audience.topic, audience.subject);
        publish(audience, value);
        // Another node's reading may have begun before the change that woke this one.
        if (begunAtMs < audience.wokenAtMs) audience.stale = true;
      } catch (err) {
        this.services.log.warn({ err, topic: audience.topic }, "A topic could not be read");
      }
      await sleep(this.restAfter(audience, performance.now() - startMs), undefined, { ref: false });
    }
    this.changing--;
    audience.refreshing = false;
  }

  /** A topic that is slow to read rests longer. */
  private restAfter({ subject }: Audience, readMs: number): number {
    const restMs = Math.max(LEAST_REST_MS, readMs) + REST_EACH_MS * (this.changing - 1);
    return subject ? Math.min(REST_MS, restMs) : REST_MS;
  }

  /** A public topic is the same on every node, so with Redis one of them reads it for all. */
  private readShared<T extends Topic>(topic: T, subject: string): Promise<Dated<Reading<T>>> {
    const redis = subject ? undefined : this.services.redis;
    return sharedReading(redis, topic, () => this.read(topic, subject));
  }

  private read<T extends Topic>(topic: T, subject: string): Promise<Reading<T>> {
    const reading = this.inTurn(keyOf(topic, subject), () => this.readNow(topic, subject));
    return reading as Promise<Reading<T>>;
  }

  /** The version is taken first, so a reading holds everything that committed before its version. */
  private async readNow<T extends Topic>(topic: T, subject: string): Promise<Reading<T>> {
    const reader = this.readers.get(topic) as TopicReader<T> | undefined;
    if (!reader) throw new Error(`No module defines the topic ${topic}`);

    const { version } = await this.services.db
      .selectNoFrom(
        sql<number>`(extract(epoch from clock_timestamp()) * 1000000)::bigint`.as("version"),
      )
      .executeTakeFirstOrThrow();
    return { topic, version, data: await reader(subject) };
  }
}

function publish(audience: Audience, reading: Reading): void {
  if (reading.version < (audience.latest?.version ?? 0)) return;
  if (JSON.stringify(audience.latest?.data) === JSON.stringify(reading.data)) return;
  audience.latest = reading;
  for (const peer of audience.peers) peer.send("latest", reading);
}
