import type { RequestOf } from "../../../protocol/call";
import type { vendorBet, vendorRollback, vendorWin } from "../../../protocol/calls/hooks";
import { edgeTerms } from "../../../protocol/edge-rules";
import { refusal } from "../../../protocol/errors";
import type { Wallet } from "../../../protocol/member-state";
import type { Services, Tx } from "../../services";
import { periodAt } from "../agents/periods";
import { openMoment } from "../agents/play-totals";
import { wakeTeams } from "../members/members";
import { admitBet } from "../protection/checks";
import { idleTerms } from "../session/logins";
import { type Applied, applyOnce, type VendorCall } from "./vendor-transactions";

// Each step's own rules are in its SQL function: `place_bet`, `settle_round` and `roll_back_bet`.

type Bet = RequestOf<typeof vendorBet>;

const tryBet = (tx: Tx, call: Bet, isAdmitted: boolean) =>
  applyOnce(tx, "bet", call, { ...idleTerms(tx.settings), isAdmitted });

export async function placeBet(tx: Tx, call: Bet): Promise<Wallet> {
  for (let isAdmitted = false; ; isAdmitted = true) {
    const result = await tryBet(tx, call, isAdmitted);
    if ("wallet" in result) return result.wallet;
    await admitBet(tx, result.memberId, call.amount);
  }
}

/** Only a member with a limit, an exclusion or a reality check needs more than one statement. */
export async function placeLoneBet({ atOnce, transact }: Services, call: Bet): Promise<Wallet> {
  const result = await atOnce((tx) => tryBet(tx, call, false));
  return "wallet" in result ? result.wallet : transact((tx) => placeBet(tx, call));
}

/** What comes back of a stake counts in the merchant's day that is open. */
async function applyReturn(tx: Tx, kind: "win" | "rollback", call: VendorCall): Promise<Applied> {
  const { timeZone, trialTypes } = tx.settings;
  for (let at = tx.now; ; at = await openMoment(tx)) {
    const day = periodAt("daily", at, timeZone);
    const result = await applyOnce(tx, kind, call, {
      day,
      trialTypes,
      edge: edgeTerms(tx.settings),
    });
    if ("wallet" in result) {
      wakeTeams(tx, result.ancestors);
      return result;
    }
    if (result.outcome === "not_of_this_round")
      throw refusal("transaction_conflict", "betTransactionId: is not a bet of this round");
  }
}

export async function settleRound(tx: Tx, call: RequestOf<typeof vendorWin>): Promise<Wallet> {
  const { stake, wallet } = await applyReturn(tx, "win", call);
  if (call.amount > (stake ?? 0)) tx.wake("topic:winners");
  return wallet;
}

export async function rollBackBet(tx: Tx, call: RequestOf<typeof vendorRollback>): Promise<Wallet> {
  return (await applyReturn(tx, "rollback", call)).wallet;
}
