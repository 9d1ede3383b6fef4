import { Webhook } from "standardwebhooks";
import type { ProviderKit } from "./kit";

/** Checks a signature of the Standard Webhooks scheme. */
export const signedWith: ProviderKit["signedWith"] = (secret) => {
  const webhook = new Webhook(secret);
  return (rawBody, headers) => {
    try {
      webhook.verify(rawBody, headers as Record<string, string>, { jsonParse: false });
      return true;
    } catch {
      return false;
    }
  };
};
