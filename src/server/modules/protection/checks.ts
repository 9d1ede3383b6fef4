import { refusal } from "../../../protocol/errors";
import type { Tx } from "../../services";
import { exclusionOf } from "./exclusions";
import { limitPassed } from "./limits";
import { isUnderReview } from "./persons";
import { noteBet } from "./reality-check";

// Each check belongs in the transaction that moves the money, after the member's lock is taken.

/** What stops `amount` more from coming in, as a deposit or a transfer, if anything does. */
export async function obstacleToDeposit(
  tx: Tx,
  memberId: string,
  amount: number,
): Promise<"excluded" | "under_review" | "deposit_limit" | undefined> {
  if (await exclusionOf(tx, memberId)) return "excluded";
  if (await isUnderReview(tx, memberId)) return "under_review";
  return (await limitPassed(tx, memberId, ["deposit"], amount)) && "deposit_limit";
}

/** Refuses a bet that the member's protection forbids. The whole stake counts as if it were lost. */
export async function admitBet(tx: Tx, memberId: string, stake: number): Promise<void> {
  if (await exclusionOf(tx, memberId)) throw refusal("excluded");
  if (await isUnderReview(tx, memberId)) throw refusal("under_review");
  const passed = await limitPassed(tx, memberId, ["loss", "wager"], stake);
  if (passed) throw refusal(`${passed}_limit`);
  await noteBet(tx, memberId);
}
