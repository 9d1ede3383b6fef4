import { Webhook } from "standardwebhooks";
import { SANDBOX_PAGES } from "../../../protocol/paths";
import type { Provider } from "../provider";

export const SANDBOX = "sandbox";

/** Play-money payments and games. The subject rides in the fragment, which no server ever logs. */
export function sandboxProvider(webhookSecret: string): Provider {
  const webhook = new Webhook(webhookSecret);
  return {
    isAuthentic(rawBody, headers) {
      try {
        webhook.verify(rawBody, headers as Record<string, string>, { jsonParse: false });
        return true;
      } catch {
        return false;
      }
    },
    paymentUrl: ({ origin, depositId }) =>
      Promise.resolve(`${origin}${SANDBOX_PAGES.payment}#${depositId}`),
    trialUrl: ({ origin, gameCode }) =>
      Promise.resolve(`${origin}${SANDBOX_PAGES.trial}#${encodeURIComponent(gameCode)}`),
    gameUrl: ({ origin, gameToken }) =>
      Promise.resolve(`${origin}${SANDBOX_PAGES.game}#${gameToken}`),
  };
}
