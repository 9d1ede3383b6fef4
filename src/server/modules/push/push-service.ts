import { createECDH } from "node:crypto";
import { generateRequestDetails, type PushSubscription } from "web-push";
import type { PushPayload } from "../../../protocol/push/payload";
import type { Config } from "../../config";
import type { Services } from "../../services";

/** Those of Chrome and its kin, Firefox, Safari and Edge. */
const KNOWN_ORIGIN =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[a-z\d-]+\.(push\.apple|notify\.windows)\.com)$/;
const TIMEOUT_MS = 10_000;
/** How long news is worth telling, here and at the push service. */
export const FRESH_MS = 24 * 60 * 60_000;

/** A member chooses the endpoint, so without this they could have the server post to any address. */
export function isPushService(endpoint: string, config: Pick<Config, "pushOrigins">): boolean {
  const { origin, username, password } = new URL(endpoint);
  if (username || password) return false;
  return KNOWN_ORIGIN.test(origin) || config.pushOrigins.includes(origin);
}

/** Derived from the vault's key, so every node has the same pair and a restore keeps it. */
export function vapidKeys({ vault }: Pick<Services, "vault">): {
  publicKey: string;
  privateKey: string;
} {
  const privateKey = Buffer.from(vault.digest("\0vapid"), "hex");
  const curve = createECDH("prime256v1");
  curve.setPrivateKey(privateKey);
  return {
    publicKey: curve.getPublicKey("base64url"),
    privateKey: privateKey.toString("base64url"),
  };
}

/** Where a push service can reach the operator. */
function subjectOf({ publicUrl, gateways: { mailFrom } }: Config): string {
  if (publicUrl?.startsWith("https:")) return publicUrl;
  return `mailto:${/<(.+)>/.exec(mailFrom)?.[1] ?? mailFrom}`;
}

/** `done` is also a refusal that trying again would not change. */
export type Outcome =
  { readonly kind: "done" | "gone" } | { readonly kind: "later"; readonly afterMs: number };

/** The header is a number of seconds or a date. */
function retryAfterMs(header: string | null): number {
  return Number(header) * 1000 || Date.parse(header ?? "") - Date.now() || 0;
}

export async function postPush(
  services: Services,
  to: PushSubscription,
  payload: PushPayload,
): Promise<Outcome> {
  const { config, log } = services;
  if (!isPushService(to.endpoint, config)) return { kind: "gone" };
  const { origin } = new URL(to.endpoint);
  const { headers, body } = generateRequestDetails(to, JSON.stringify(payload), {
    vapidDetails: { subject: subjectOf(config), ...vapidKeys(services) },
    TTL: FRESH_MS / 1000,
    // At a lower urgency, a sleeping phone is not told until it is picked up.
    urgency: "high",
  });

  const reply = await fetch(to.endpoint, {
    method: "POST",
    headers,
    body: new Uint8Array(body),
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((err: unknown) => log.warn({ err, origin }, "A push service did not answer"));
  if (!reply) return { kind: "later", afterMs: 0 };

  await reply.body?.cancel();
  const { ok, status } = reply;
  if (status === 404 || status === 410) return { kind: "gone" };
  if (!ok) log.warn({ origin, status }, "A push service refused a push");
  if (status !== 429 && status < 500) return { kind: "done" };
  return { kind: "later", afterMs: retryAfterMs(reply.headers.get("retry-after")) };
}
