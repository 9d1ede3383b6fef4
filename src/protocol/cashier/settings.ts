import * as z from "zod/mini";
import { between, text } from "../fields";
import { amount, positiveAmount } from "../money/money";
import { setting } from "../setting";

const channelRange = z
  .strictObject({ channel: text(32), min: positiveAmount, max: positiveAmount })
  .check(z.refine(({ min, max }) => min <= max, "min must not be above max"));

export const CASHIER_SETTINGS = {
  minDeposit: setting("cashier", positiveAmount, 100_00),
  maxDeposit: setting("cashier", positiveAmount, 50_000_00),
  /** A channel that is listed here has this range in place of `minDeposit` and `maxDeposit`. */
  depositChannels: setting("cashier", z.array(channelRange).check(z.maxLength(20)), []),
  minWithdrawal: setting("cashier", positiveAmount, 100_00),
  maxWithdrawal: setting("cashier", positiveAmount, 50_000_00),
  /** What one operator may give or pay out alone in 24 hours. With null, any amount. */
  secondApprovalAbove: setting("cashier", z.nullable(amount), 10_000_00),
  receiptMinutes: setting("cashier", between(1, 7 * 24 * 60), 30),
  isSingle: setting("cashier", z.boolean(), true),
  memberTransfers: setting("cashier", z.boolean(), true),
};
