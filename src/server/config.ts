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
  readonly couriers: {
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

const environment = z.object({
  SMTP_URL: z.optional(z.url({ protocol: /^smtps?$/, error: "must be an smtp(s):// address" })),
  MAIL_FROM: z._default(matching(/^[^\r\n]{1,254}$/, "must be one line"), "no-reply@localhost"),
  SMS_GATEWAY_URL: z.optional(webAddress),
  SMS_GATEWAY_TOKEN: z.optional(matching(/^[\x21-\x7e]{1,1024}$/, "must be visible ASCII")),
  FIREBASE_KEYS_URL: z._default(webAddress, FIREBASE_KEYS_URL),
  FIREBASE_AUTH_EMULATOR_HOST: z.optional(matching(/^[\w.-]+:\d+$/, "must be host:port")),
  TRUST_PROXY: z._default(
    listMatching(address, "must be IP addresses or ranges").check(
      z.refine(
        (ranges) => !listOf(ranges).some((range) => range.endsWith("/0")),
        "must name your proxies: trusting every address would let any visitor choose their own",
      ),
    ),
    "",
  ),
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
  HOST: z._default(
    matching(/^[\w.:-]{1,253}$/, "must be a host name or an IP address"),
    "127.0.0.1",
  ),
  DATA_DIR: z._default(z.string(), "./data"),
  DATABASE_URL: z.optional(matching(/^postgres(ql)?:\/\//, "must start with postgres://")),
  DATABASE_POOL_SIZE: z._default(
    matching(/^([2-9]|[1-9]\d{1,2})$/, "must be a number from 2 to 999"),
    "10",
  ),
  REDIS_URL: z.optional(z.url({ protocol: /^rediss?$/, error: "must be a redis(s):// address" })),
  PUBLIC_URL: z.optional(webOrigin),
  CLIENT_ORIGINS: z._default(
    listMatching(webOrigin, "must be origins such as https://example.com"),
    "",
  ),
  PUSH_ORIGINS: z._default(
    listMatching(webOrigin, "must be origins such as https://example.com"),
    "",
  ),
  PROVIDERS: z._default(
    listMatching(
      providerEntry,
      "must be NAME=FILE, where NAME is in lower case and is not sandbox",
    ),
    "",
  ),
  LOG_LEVEL: z.optional(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(", ")}`)),
  MODE: z._default(z.enum(["demo", "production"], "must be demo or production"), "demo"),
  SANDBOX: z._default(
    listMatching(z.enum(SANDBOX_PARTS), `must be any of ${SANDBOX_PARTS.join(", ")}`),
    "",
  ),
  DEMO_ACTIVITY: z._default(z.enum(["on", "off"], "must be on or off"), "on"),
  OPERATOR_KEY: z.optional(
    matching(/^[\x21-\x7e]{1,256}$/, "must be up to 256 visible ASCII characters, with no spaces"),
  ),
  DATA_KEY: z.optional(dataKey),
  OLD_DATA_KEY: z.optional(dataKey),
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
    couriers: {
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
