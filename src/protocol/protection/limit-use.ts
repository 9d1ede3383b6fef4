import { defineCall } from "../call";
import { getProtection } from "./calls";

/**
 * The same call, for a screen that shows how much of each limit is used. Every page reads
 * `getProtection`, and so that one must not follow each bet.
 */
export const getLimitUse = defineCall({
  ...getProtection,
  staleOn: [
    "protection.changed",
    "wallet.changed",
    "deposit.credited",
    "deposit.failed",
    "deposits",
    "play",
  ],
});
