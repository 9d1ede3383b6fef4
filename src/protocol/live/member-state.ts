import * as z from "zod/mini";
import { currencyCode } from "../money/currency";
import { count, id } from "../fields";

/** `version` is the `seq` of the event that last changed the thing, or 0, within `epoch`. */
export const versioned = { epoch: id, version: count };

/**
 * `balance` is what can be spent now. `bonus` is the part of it that is bonus money, which can only
 * be played; the rest is cash. `held` waits on a withdrawal.
 */
export const walletSchema = z.object({
  balance: count,
  bonus: z._default(count, 0),
  held: count,
  currency: currencyCode,
  ...versioned,
});
export type Wallet = z.output<typeof walletSchema>;

export const cashIn = ({ balance, bonus }: Pick<Wallet, "balance" | "bonus">): number =>
  balance - bonus;

export const badgesSchema = z.object({
  messages: count,
  rewards: count,
  missions: count,
  contracts: count,
  ...versioned,
});
export type Badges = z.output<typeof badgesSchema>;
export type BadgeName = Exclude<keyof Badges, keyof typeof versioned>;

export const contractKind = z.enum(["realtime", "hourly", "daily", "dividend"]);
export type ContractKind = z.output<typeof contractKind>;

/** An agent's contract, as the member who is offered it or holds it sees it. */
export const contractSchema = z.object({
  id,
  kind: contractKind,
  status: z.enum([
    "pending",
    "accepted",
    "rejected",
    "withdrawn",
    "expired",
    "replaced",
    "terminated",
  ]),
});
export type Contract = z.output<typeof contractSchema>;
