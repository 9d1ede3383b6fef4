import { SANDBOX_PAGES } from "../../protocol/paths";
import type { Provider } from "../providers/provider";
import { signedWith } from "../providers/signatures";

export const SANDBOX = "sandbox";

/** Play-money payments and games. The subject rides in the fragment, which no server ever logs. */
export function sandboxProvider(webhookSecret: string): Provider {
  return {
    isAuthentic: signedWith(webhookSecret),
    paymentUrl: ({ origin, depositId }) =>
      Promise.resolve(`${origin}${SANDBOX_PAGES.payment}#${depositId}`),
    trialUrl: ({ origin, gameCode }) =>
      Promise.resolve(`${origin}${SANDBOX_PAGES.trial}#${encodeURIComponent(gameCode)}`),
    gameUrl: ({ origin, gameToken }) =>
      Promise.resolve(`${origin}${SANDBOX_PAGES.game}#${gameToken}`),
  };
}
