import * as z from "zod/mini";
import { between, text } from "../fields";
import { amount, positiveAmount } from "../money/money";
import { setting } from "../setting";

const channelRange = z
  .strictObject({ channel: text(32), min: positiveAmount, max: positiveAmount })
  .check(z.refine(({ min, max }) => min <= max, "min must not be above max"));

export const CASHIER_SETTINGS = {
  /** The smallest deposit. The form's quick amounts are multiples of it. */
  minDeposit: setting("cashier", positiveAmount, 100_00),
  /** The largest deposit. */
  maxDeposit: setting("cashier", positiveAmount, 50_000_00),
  /** A channel that is listed here has this range in place of `minDeposit` and `maxDeposit`. */
  depositChannels: setting("cashier", z.array(channelRange).check(z.maxLength(20)), []),
  /** The smallest withdrawal. */
  minWithdrawal: setting("cashier", positiveAmount, 100_00),
  /** The largest withdrawal. */
  maxWithdrawal: setting("cashier", positiveAmount, 50_000_00),
  /**
   * What one operator may give or pay out alone in 24 hours, or null for any amount. Above it, an
   * action answers `approval_needed` and waits for another owner or finance operator. While there
   * is no such active account, nothing waits.
   *
   * - The house's money is added up for each member and for each operator: adjusting money or
   *   points, giving a reward, writing off a debt, refunding a dispute or a round, and marking a
   *   provider's order failed.
   * - A member's own money is added up for each member: approving a withdrawal, and refunding a
   *   deposit.
   *
   * A prize ticket counts as its largest prize. A point counts as `pointValue`, or as one minor
   * unit without it.
   */
  secondApprovalAbove: setting("cashier", z.nullable(amount), 10_000_00),
  /**
   * How long a member has to confirm or dispute a withdrawal's payment, before it counts as
   * received.
   */
  receiptMinutes: setting("cashier", between(1, 7 * 24 * 60), 30),
  /**
   * Whether all games play from one wallet. With `false`, a game stakes from its vendor's wallet
   * and wins into it, and the vendor's hooks answer with that balance. The header shows the main
   * wallet, which alone can be withdrawn or transferred.
   */
  isSingle: setting("cashier", z.boolean(), true),
  /** Whether members can send money within their team. Some regulators forbid it. */
  memberTransfers: setting("cashier", z.boolean(), true),
};
