import type { FastifyBaseLogger } from "fastify";
import type { KyselyPlugin } from "kysely";
import type { Settings } from "../protocol/settings";
import { openRedis, type RedisLink } from "./cluster/redis";
import { type Hint, type Logged, Wakeups } from "./cluster/wakeups";
import type { Config } from "./config";
import type { Database } from "./db/database";
import type { Lane } from "./db/lanes";
import type { Db } from "./db/schema";
import type { Facts } from "./facts";
import { Installation } from "./installation";
import { openVault } from "./vault/open-vault";
import { Vault } from "./vault/vault";

/** One transaction, with one moment of business time. */
export interface Tx {
  readonly db: Db;
  readonly now: Date;
  readonly settings: Settings;
  /** Queues a wake-up, to be sent if and when the transaction commits. */
  wake(hint: Hint): void;
  /** The same for an event just logged, which this node's sockets then get with no further read. */
  announce(logged: Logged): void;
  /** Has each listener of a fact act on it, in turn. */
  state<Name extends keyof Facts>(name: Name, fact: Facts[Name]): Promise<void>;
}

export type Listeners = {
  readonly [Name in keyof Facts]: readonly ((tx: Tx, fact: Facts[Name]) => Promise<unknown>)[];
};

/** What a read needs of a transaction. */
export type Reading = Pick<Tx, "db" | "now" | "settings">;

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
  /** Aborted when a job must end. Every further statement then fails. */
  readonly signal?: AbortSignal | undefined;
  /** The same services on other connections. `unlimited` is for work that may take any time. */
  readonly inLane: (lane: Lane | "unlimited", signal?: AbortSignal) => Services;
}

/** For reads outside a transaction. */
export function readingOf({ db, clock, installation }: Services): Reading {
  return { db, now: clock.now(), settings: installation.settings };
}

const endingWith = (signal: AbortSignal): KyselyPlugin => ({
  transformQuery({ node }) {
    signal.throwIfAborted();
    return node;
  },
  transformResult: ({ result }) => Promise.resolve(result),
});

export async function createServices(
  config: Config,
  { db: unlimited, lanes, channel }: Database,
  log: FastifyBaseLogger,
  listeners: Listeners,
  wallClock: Clock = { now: () => new Date() },
): Promise<Services> {
  const installation = await Installation.open(lanes?.calls ?? unlimited, config);
  const vault = await openVault(unlimited, config);
  const prefix = `riverboat:${vault.keyFor("redis").toString("hex", 0, 6)}`;
  const redis = config.redisUrl ? await openRedis(config.redisUrl, prefix, log) : undefined;
  const wakeups = new Wakeups(redis?.channel ?? channel, new Vault(vault.keyFor("wake-ups")), log);
  const clock = { now: () => new Date(wallClock.now().getTime() + installation.clockOffsetMs) };

  const within =
    (scope: <T>(run: (handle: Db) => Promise<T>) => Promise<T>): Transact =>
    async (work) => {
      const hints = new Set<Hint>();
      const logged: Logged[] = [];
      const result = await scope((handle) => {
        const tx: Tx = {
          db: handle,
          now: clock.now(),
          settings: installation.settings,
          wake: (hint) => void hints.add(hint),
          announce: (event) => void logged.push(event),
          async state(name, fact) {
            for (const listener of listeners[name]) await listener(tx, fact);
          },
        };
        return work(tx);
      });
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

  const inLane: Services["inLane"] = (lane, signal) => {
    const handle = lane === "unlimited" ? unlimited : (lanes?.[lane] ?? unlimited);
    const db = signal ? handle.withPlugin(endingWith(signal)) : handle;
    const transact = within((run) => db.transaction().execute(run));
    const atOnce = within((run) => run(db));
    return {
      config,
      installation,
      vault,
      clock,
      wakeups,
      redis,
      log,
      db,
      transact,
      atOnce,
      signal,
      inLane,
    };
  };
  return inLane("calls");
}
