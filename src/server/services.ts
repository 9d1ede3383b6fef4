import type { FastifyBaseLogger } from "fastify";
import type { Settings } from "../protocol/settings";
import { openRedis, type RedisLink } from "./cluster/redis";
import type { Config } from "./config";
import type { Database } from "./db/database";
import type { Db } from "./db/schema";
import { type Hint, type Logged, Wakeups } from "./events/wakeups";
import { Installation } from "./installation";
import { openVault } from "./vault/open-vault";
import type { Vault } from "./vault/vault";

/** One transaction, with one moment of business time. */
export interface Tx {
  readonly db: Db;
  readonly now: Date;
  readonly settings: Settings;
  /** Queues a wake-up, to be sent if and when the transaction commits. */
  wake(hint: Hint): void;
  /** The same for an event just logged, which this node's sockets then get with no further read. */
  announce(logged: Logged): void;
}

/** What a read needs of a transaction. */
export type Reading = Omit<Tx, "wake" | "announce">;

export type Transact = <T>(work: (tx: Tx) => Promise<T>) => Promise<T>;

/** Business time, which the sandbox can move forward. Logins and signatures use real time. */
export interface Clock {
  now(): Date;
}

/** What every module works with. */
export interface Services {
  readonly config: Config;
  readonly db: Db;
  readonly installation: Installation;
  readonly vault: Vault;
  readonly clock: Clock;
  readonly wakeups: Wakeups;
  /** Set by `REDIS_URL`. */
  readonly redis: RedisLink | undefined;
  readonly log: FastifyBaseLogger;
  readonly transact: Transact;
  /** For work whose only write is one statement, and so needs no transaction around it. */
  readonly atOnce: Transact;
}

/** For reads outside a transaction. */
export function readingOf({ db, clock, installation }: Services): Reading {
  return { db, now: clock.now(), settings: installation.settings };
}

export async function createServices(
  config: Config,
  { db, channel }: Database,
  log: FastifyBaseLogger,
  wallClock: Clock = { now: () => new Date() },
): Promise<Services> {
  const installation = await Installation.open(db, config);
  const vault = await openVault(db, config);
  const prefix = `riverboat:${installation.keyFor("redis").toString("hex", 0, 6)}`;
  const redis = config.redisUrl ? await openRedis(config.redisUrl, prefix, log) : undefined;
  const wakeups = new Wakeups(redis?.channel ?? channel, log);
  const clock = { now: () => new Date(wallClock.now().getTime() + installation.clockOffsetMs) };

  const within =
    (scope: <T>(run: (handle: Db) => Promise<T>) => Promise<T>): Transact =>
    async (work) => {
      const hints = new Set<Hint>();
      const logged: Logged[] = [];
      const result = await scope((handle) =>
        work({
          db: handle,
          now: clock.now(),
          settings: installation.settings,
          wake: (hint) => void hints.add(hint),
          announce: (event) => void logged.push(event),
        }),
      );
      // Whoever changed a setting or the clock must find it changed on their next call.
      // The change is committed either way, and the wake-up has every node reload again.
      if (hints.has("installation")) {
        await installation.reload().catch((err: unknown) => {
          log.error({ err }, "The settings could not be reloaded");
        });
      }
      wakeups.send(hints, logged);
      return result;
    };
  const transact = within((run) => db.transaction().execute(run));
  const atOnce = within((run) => run(db));

  return { config, db, installation, vault, clock, wakeups, redis, log, transact, atOnce };
}
