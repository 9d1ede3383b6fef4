import { randomBytes } from "node:crypto";
import { Webhook } from "standardwebhooks";
import type { Provider } from "./provider";

export function newWebhookSecret(): string {
  return `whsec_${randomBytes(24).toString("base64")}`;
}

/** Checks a signature of the Standard Webhooks scheme. */
export function signedWith(secret: string): Provider["isAuthentic"] {
  const webhook = new Webhook(secret);
  return (rawBody, headers) => {
    try {
      webhook.verify(rawBody, headers as Record<string, string>, { jsonParse: false });
      return true;
    } catch {
      return false;
    }
  };
}
