import { setTimeout as sleep } from "node:timers/promises";
import { sql } from "kysely";
import type { Topic, TopicData, TopicValue } from "../../protocol/topics";
import type { Services } from "../services";
import type { Peer } from "./peer";

const MIN_INTERVAL_MS = 1_000;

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
  refreshing: boolean;
}

/** The name by which a wake-up refers to a topic, as in `topic:winners` or `topic:team:<id>`. */
const keyOf = (topic: Topic, subject: string): string => (subject ? `${topic}:${subject}` : topic);

/** Latest-value topics: sent on connect, and then when they change, at most once a second. */
export class Topics {
  private readonly readers = new Map<Topic, TopicReader<Topic>>();
  private readonly audiences = new Map<string, Audience>();

  constructor(private readonly services: Pick<Services, "db" | "log">) {}

  define<T extends Topic>(topic: T, reader: TopicReader<T>): void {
    this.readers.set(topic, reader);
  }

  /** The current value, for REST. */
  async value<T extends Topic>(topic: T, subject = ""): Promise<TopicValue<T>> {
    const { version, data } = await this.read(topic, subject);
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
    if (!audience.refreshing) void this.refresh(audience);
  }

  sweep(): void {
    for (const key of this.audiences.keys()) this.wake(key);
  }

  private async refresh(audience: Audience): Promise<void> {
    audience.refreshing = true;
    while (audience.stale && audience.peers.size > 0) {
      audience.stale = false;
      try {
        publish(audience, await this.read(audience.topic, audience.subject));
      } catch (err) {
        this.services.log.warn({ err, topic: audience.topic }, "A topic could not be read");
      }
      await sleep(MIN_INTERVAL_MS, undefined, { ref: false });
    }
    audience.refreshing = false;
  }

  /** The version is taken first, so a reading holds everything that committed before its version. */
  private async read<T extends Topic>(topic: T, subject: string): Promise<Reading<T>> {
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
  if (JSON.stringify(audience.latest?.data) === JSON.stringify(reading.data)) return;
  audience.latest = reading;
  for (const peer of audience.peers) peer.send("latest", reading);
}
