import type { FastifyBaseLogger } from "fastify";
import type { Redis } from "ioredis";
import type { Channel } from "../db/database";

const COMMAND_TIMEOUT_MS = 500;
const CONNECT_TIMEOUT_MS = 2_000;
const RECONNECT_MS = 500;

/** Redis holds nothing that must last. While it is away a command fails at once, and is not queued. */
export interface RedisLink {
  readonly client: Redis;
  /** Starts every key and channel, so that several installations can share one Redis. */
  readonly prefix: string;
  readonly channel: Channel;
  close(): void;
}

/** Logs each loss and each return once, and resolves when the first attempt has ended either way. */
function watch(client: Redis, log: FastifyBaseLogger): Promise<void> {
  let isAway = false;
  return new Promise((tried) => {
    client.on("error", (err) => {
      if (!isAway) log.warn({ err }, "Redis is away: updates from other nodes come by the sweep");
      isAway = true;
      tried();
    });
    client.once("close", tried);
    client.on("ready", () => {
      if (isAway) log.warn("Redis is back");
      isAway = false;
      tried();
    });
  });
}

/** A node starts without Redis as it runs without it, and keeps trying to connect. */
export async function openRedis(
  url: string,
  prefix: string,
  log: FastifyBaseLogger,
): Promise<RedisLink> {
  const { Redis } = await import("ioredis");
  const client = new Redis(url, {
    enableOfflineQueue: false,
    autoResendUnfulfilledCommands: false,
    autoResubscribe: false,
    commandTimeout: COMMAND_TIMEOUT_MS,
    connectTimeout: CONNECT_TIMEOUT_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  const name = `${prefix}:wakeups`;
  const subscriber = client.duplicate({ commandTimeout: undefined });
  // It fails and returns together with the other connection, which does the logging.
  subscriber.on("error", () => undefined);
  subscriber.on("ready", () => {
    subscriber
      .subscribe(name)
      .catch((err: unknown) => log.warn({ err }, "Redis sends no wake-ups"));
  });
  await watch(client, log);

  return {
    client,
    prefix,
    channel: {
      listen: (onPayload) => void subscriber.on("message", (_name, payload) => onPayload(payload)),
      async send(payload) {
        if (client.status === "ready") await client.publish(name, payload);
      },
    },
    close() {
      client.disconnect();
      subscriber.disconnect();
    },
  };
}
