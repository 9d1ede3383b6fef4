import { randomBytes, scryptSync } from "node:crypto";
import type { Config } from "../config";
import { StartupError } from "../startup-error";
import { Vault } from "./vault";

/*
 * The data is encrypted under a random key, which the database holds wrapped under a secret from the
 * environment. So changing that secret rewrites one value, and no backup opens without it.
 */

export type KeyConfig = Pick<Config, "mode" | "dataKey" | "oldDataKey" | "operatorKey">;

/** A demo makes up its own operator key and keeps it, so that would guard nothing. */
const DEMO_SECRET = "demo";

/** The secrets that may open the key. The first is the one to wrap it under. */
export function secretsOf({ mode, dataKey, oldDataKey, operatorKey }: KeyConfig): string[] {
  const fallback = mode === "demo" ? DEMO_SECRET : operatorKey;
  const current = dataKey ?? fallback;
  return current ? [current, oldDataKey, fallback].filter((secret) => secret !== undefined) : [];
}

const wrapperFor = (secret: string, salt: string): Vault => new Vault(scryptSync(secret, salt, 32));

export function wrapKey(key: Buffer, secret: string): string {
  const salt = randomBytes(16).toString("hex");
  return `${salt}.${wrapperFor(secret, salt).encrypt(key.toString("hex"))}`;
}

/** `holder` names the database or the backup, for the refusal. */
export function unwrapKey(
  wrapped: string,
  config: KeyConfig,
  holder: string,
): { key: Buffer; secret: string } {
  const [salt = "", stored = ""] = wrapped.split(".");
  for (const secret of secretsOf(config)) {
    try {
      return { key: Buffer.from(wrapperFor(secret, salt).decrypt(stored), "hex"), secret };
    } catch {
      // It was wrapped under another.
    }
  }
  throw new StartupError(
    `DATA_KEY: ${holder} is encrypted under another key, and nothing was changed. Set DATA_KEY to the value that it had then or, if it had none, to the OPERATOR_KEY of that time.`,
  );
}
