import { resolve } from "node:path";
import * as z from "zod/mini";
import { describeIssues } from "../protocol/errors";
import { isLocal } from "./local-host";
import { StartupError } from "./startup-error";

const SANDBOX_PARTS = ["providers", "catalogue", "clock", "lab"] as const;
export type SandboxPart = (typeof SANDBOX_PARTS)[number];

export type Mode = "demo" | "production";

const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** What the environment decides. It is fixed while the process runs. */
export interface Config {
  readonly port: number;
  readonly host: string;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly poolSize: number;
  readonly redisUrl: string | undefined;
  readonly publicUrl: string | undefined;
  /** Where a client that is deployed apart may call from. */
  readonly clientOrigins: readonly string[];
  /** Push services besides the browsers' own. */
  readonly pushOrigins: readonly string[];
  /** The operator's own provider modules. */
  readonly providers: readonly { readonly name: string; readonly path: string }[];
  /** The whole environment, for the providers. */
  readonly variables: Readonly<NodeJS.ProcessEnv>;
  readonly logLevel: (typeof LOG_LEVELS)[number];
  /** The proxies whose forwarding headers are believed. */
  readonly trustProxy: readonly string[];
  readonly mode: Mode;
  /** A demo has every part. Production has those that `SANDBOX` names. */
  readonly sandbox: readonly SandboxPart[];
  readonly demoActivity: boolean;
  readonly operatorKey: string | undefined;
  /** What the secrets in the database are encrypted under, and what it was before a change. */
  readonly dataKey: string | undefined;
  readonly oldDataKey: string | undefined;
  readonly webhookSecret: string | undefined;
  readonly gateways: {
    readonly smtpUrl: string | undefined;
    readonly mailFrom: string;
    readonly smsUrl: string | undefined;
    readonly smsToken: string | undefined;
  };
  readonly firebase: { readonly keysUrl: string; readonly emulatorUrl: string | undefined };
}

const MIN_PRODUCTION_KEY_LENGTH = 16;

const matching = (pattern: RegExp, message: string) => z.string().check(z.regex(pattern, message));

const address = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);
const listOf = (text: string): string[] => text.split(/[\s,]+/).filter(Boolean);
const listMatching = (item: z.ZodMiniType, message: string) =>
  z
    .string()
    .check(
      z.refine(
        (text) => listOf(text).every((word) => item.safeParse(word).success),
        `${message}, separated by commas`,
      ),
    );

const webAddress = z.url({ protocol: /^https?$/, error: "must be an http(s) address" });
export const webOrigin = z
  .string()
  .check(
    z.refine(
      (text) => /^https?:\/\/[\w.:[\]-]+\/?$/.test(text) && URL.canParse(text),
      "must be an origin, such as https://example.com",
    ),
  );
const dataKey = matching(
  /^[\x21-\x7e]{16,256}$/,
  "must be 16 to 256 visible ASCII characters, with no spaces",
);
const providerEntry = z.string().check(z.regex(/^(?!sandbox=)[a-z][a-z\d-]{0,31}=./));
const FIREBASE_KEYS_URL =
  "https://www.googleapis.com/service_accounts/v1/jwk/securetoken@system.gserviceaccount.com";

export const environment = z.object({
  /**
   * The mail server, such as `smtps://user:password@mail.example.com`. An `smtp://` server on
   * another machine is sent a password only after STARTTLS. Without it, production offers nothing
   * that needs mail.
   */
  SMTP_URL: z.optional(z.url({ protocol: /^smtps?$/, error: "must be an smtp(s):// address" })),
  /** The sender of mail. */
  MAIL_FROM: z._default(matching(/^[^\r\n]{1,254}$/, "must be one line"), "no-reply@localhost"),
  /**
   * The SMS gateway. It gets `POST {"to": "+63…", "text": "…"}`, and any 2xx within 8 s counts as
   * sent. A gateway on another machine must be https to be sent credentials. Without it, production
   * offers nothing that needs SMS.
   */
  SMS_GATEWAY_URL: z.optional(webAddress),
  /** The bearer token for the SMS gateway. */
  SMS_GATEWAY_TOKEN: z.optional(matching(/^[\x21-\x7e]{1,1024}$/, "must be visible ASCII")),
  /** Where the keys that check Firebase's ID tokens are fetched. */
  FIREBASE_KEYS_URL: z._default(webAddress, FIREBASE_KEYS_URL),
  /** Points a demo at Firebase's Auth emulator. */
  FIREBASE_AUTH_EMULATOR_HOST: z.optional(matching(/^[\w.-]+:\d+$/, "must be host:port")),
  /**
   * The proxies whose `X-Forwarded-*` and country headers are believed. Without it, everyone behind
   * a proxy shares one rate limit for logins.
   */
  TRUST_PROXY: z._default(
    listMatching(address, "must be IP addresses or ranges").check(
      z.refine(
        (ranges) => !listOf(ranges).some((range) => range.endsWith("/0")),
        "must name your proxies: trusting every address would let any visitor choose their own",
      ),
    ),
    "",
  ),
  /** The port of the portal, the API and the socket. */
  PORT: z._default(
    z
      .string()
      .check(
        z.refine(
          (port) => /^\d+$/.test(port) && +port < 65_536,
          "must be a number from 0 to 65535",
        ),
      ),
    "3000",
  ),
  /** The address to listen on. */
  HOST: z._default(
    matching(/^[\w.:-]{1,253}$/, "must be a host name or an IP address"),
    "127.0.0.1",
  ),
  /** The folder of the embedded database. */
  DATA_DIR: z._default(z.string(), "./data"),
  /**
   * PostgreSQL 15 or later, in place of the embedded database. `sslmode` means what it does to
   * `psql`: only `verify-ca` and `verify-full` check the certificate.
   */
  DATABASE_URL: z.optional(matching(/^postgres(ql)?:\/\//, "must start with postgres://")),
  /**
   * Each node's connections to PostgreSQL for calls. As it needs them, a node opens as many again
   * for bets, 9 for teams, reports and jobs, and without Redis one for wake-ups.
   */
  DATABASE_POOL_SIZE: z._default(
    matching(/^([2-9]|[1-9]\d{1,2})$/, "must be a number from 2 to 999"),
    "10",
  ),
  /**
   * Redis 6 or later, between several nodes. Cluster and Sentinel are not supported. It holds
   * nothing that must last, so it needs no persistence, and installations may share one.
   */
  REDIS_URL: z.optional(z.url({ protocol: /^rediss?$/, error: "must be a redis(s):// address" })),
  /**
   * The portal's address, for payment and game links. By default it is each request's own origin.
   * Push services take it as your contact, or else `MAIL_FROM`, and Apple's refuses `localhost`.
   */
  PUBLIC_URL: z.optional(webOrigin),
  /** The origins of pages on other hosts that may call this server. */
  CLIENT_ORIGINS: z._default(
    listMatching(webOrigin, "must be origins such as https://example.com"),
    "",
  ),
  /**
   * Push services besides the browsers' own, such as a stand-in for tests. The server posts only to
   * these and to `fcm.googleapis.com` (Chromium), `updates.push.services.mozilla.com` (Firefox),
   * `*.push.apple.com` (Safari) and `*.notify.windows.com` (Edge), and follows no redirect. Allow
   * those in your firewall. Any other endpoint is refused with `push_service_unknown`.
   */
  PUSH_ORIGINS: z._default(
    listMatching(webOrigin, "must be origins such as https://example.com"),
    "",
  ),
  /**
   * Your own provider modules. A name is up to 32 lower-case letters, digits and hyphens. It is
   * stored with each deposit and round, so do not change it.
   */
  PROVIDERS: z._default(
    listMatching(
      providerEntry,
      "must be NAME=FILE, where NAME is in lower case and is not sandbox",
    ),
    "",
  ),
  /** How much is logged. The default is `info`, or `warn` in a demo. */
  LOG_LEVEL: z.optional(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`)),
  /**
   * `demo` seeds accounts and games, and serves `/sandbox`. `production` does neither. A database
   * remembers its mode and refuses the other.
   */
  MODE: z._default(z.enum(["demo", "production"], "must be demo or production"), "demo"),
  /**
   * The parts of the demo that production keeps, for trying a brand before a real provider is
   * connected. The demo's accounts, simulated players and outbox are never in production.
   *
   * - `providers`: the sandbox's payment and game providers. It needs `WEBHOOK_SECRET`, and a game
   *   of your own runs as a slot. Any member can then credit their own deposits, and the ledger
   *   does not tell that money from real money, so go live on a fresh database.
   * - `catalogue`: the demo's games and lotteries, which then stay in the database. It needs
   *   `providers`.
   * - `clock`: `POST /sandbox/clock`.
   * - `lab`: the replay lab at `/replay`.
   */
  SANDBOX: z._default(
    listMatching(z.enum(SANDBOX_PARTS), `must be any of ${SANDBOX_PARTS.join(", ")}`),
    "",
  ),
  /**
   * Whether a demo has about 500 simulated players with a week of history, who bet through the same
   * signed hooks as any provider. It also approves a withdrawal after about 3 s, pays it 3 s later,
   * and seeds a popup for first logins.
   */
  DEMO_ACTIVITY: z._default(z.enum(["on", "off"], "must be on or off"), "on"),
  /**
   * The bearer key for `/ops`. It acts as an owner, never locks and needs no second approval.
   * Production needs one of at least 16 characters. A demo generates one, stores it, and prints it
   * at each start.
   */
  OPERATOR_KEY: z.optional(
    matching(/^[\x21-\x7e]{1,256}$/, "must be up to 256 visible ASCII characters, with no spaces"),
  ),
  /**
   * The key under which secrets in the database are encrypted. Without it production uses
   * `OPERATOR_KEY`, and a demo uses a public key.
   */
  DATA_KEY: z.optional(dataKey),
  /** The former data key, for the first start after a change, or for restoring an older backup. */
  OLD_DATA_KEY: z.optional(dataKey),
  /**
   * Signs the sandbox providers' hooks. A demo generates one, stores it, and prints it at each
   * start.
   */
  WEBHOOK_SECRET: z.optional(
    z
      .string()
      .check(
        z.refine(
          (secret) => /^whsec_./.test(secret) && z.base64().safeParse(secret.slice(6)).success,
          "must be whsec_ followed by base64",
        ),
      ),
  ),
});

/** Reads the settings, of which an empty one counts as unset. A refusal never repeats a value. */
export function readConfig(variables: NodeJS.ProcessEnv): Config {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value !== ""));
  const parsed = environment.safeParse(given);
  if (!parsed.success) throw new StartupError(describeIssues(parsed.error.issues));

  const env = parsed.data;
  const emulator = env.FIREBASE_AUTH_EMULATOR_HOST;
  if (emulator && env.MODE !== "demo") {
    throw new StartupError(
      "FIREBASE_AUTH_EMULATOR_HOST: its tokens are unsigned, so it is for a demo only",
    );
  }
  const gateway = env.SMS_GATEWAY_URL && new URL(env.SMS_GATEWAY_URL);
  const hasCredentials =
    gateway && (env.SMS_GATEWAY_TOKEN ?? (gateway.username || gateway.password));
  if (hasCredentials && gateway.protocol === "http:" && !isLocal(gateway)) {
    throw new StartupError(
      "SMS_GATEWAY_URL: must be https, or on this machine, to be sent credentials",
    );
  }
  const sandbox = SANDBOX_PARTS.filter(
    (part) => env.MODE === "demo" || listOf(env.SANDBOX).includes(part),
  );
  if (sandbox.includes("catalogue") && !sandbox.includes("providers")) {
    throw new StartupError("SANDBOX: catalogue needs providers, which run its games");
  }
  return {
    port: Number(env.PORT),
    host: env.HOST,
    dataDir: resolve(env.DATA_DIR),
    databaseUrl: env.DATABASE_URL,
    publicUrl: env.PUBLIC_URL?.replace(/\/$/, ""),
    poolSize: Number(env.DATABASE_POOL_SIZE),
    redisUrl: env.REDIS_URL,
    clientOrigins: listOf(env.CLIENT_ORIGINS).map((origin) => new URL(origin).origin),
    pushOrigins: listOf(env.PUSH_ORIGINS).map((origin) => new URL(origin).origin),
    providers: listOf(env.PROVIDERS).map((entry) => ({
      name: entry.slice(0, entry.indexOf("=")),
      path: entry.slice(entry.indexOf("=") + 1),
    })),
    variables: given,
    logLevel: env.LOG_LEVEL ?? (env.MODE === "demo" ? "warn" : "info"),
    trustProxy: listOf(env.TRUST_PROXY),
    mode: env.MODE,
    sandbox,
    demoActivity: env.MODE === "demo" && env.DEMO_ACTIVITY === "on",
    operatorKey: env.OPERATOR_KEY,
    dataKey: env.DATA_KEY,
    oldDataKey: env.OLD_DATA_KEY,
    webhookSecret: env.WEBHOOK_SECRET,
    gateways: {
      smtpUrl: env.SMTP_URL,
      mailFrom: env.MAIL_FROM,
      smsUrl: env.SMS_GATEWAY_URL,
      smsToken: env.SMS_GATEWAY_TOKEN,
    },
    firebase: { keysUrl: env.FIREBASE_KEYS_URL, emulatorUrl: emulator && `http://${emulator}` },
  };
}

/** Only a demo may make up its own secrets. */
export function requireSecrets({ mode, sandbox, operatorKey = "", webhookSecret }: Config): void {
  if (mode === "demo") return;
  if (operatorKey.length < MIN_PRODUCTION_KEY_LENGTH) {
    throw new StartupError(
      `OPERATOR_KEY: production needs one of at least ${MIN_PRODUCTION_KEY_LENGTH} characters`,
    );
  }
  if (sandbox.includes("providers") && !webhookSecret) {
    throw new StartupError("WEBHOOK_SECRET: production needs one while SANDBOX has providers");
  }
}
