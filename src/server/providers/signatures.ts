import { Webhook } from "standardwebhooks";
import type { Provider } from "./provider";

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
