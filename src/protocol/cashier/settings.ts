import * as z from "zod/mini";
import { between, text } from "../fields";
import { positiveAmount } from "../money/money";

const channelRange = z
  .strictObject({ channel: text(32), min: positiveAmount, max: positiveAmount })
  .check(z.refine(({ min, max }) => min <= max, "min must not be above max"));

export const MAX_RECORD_MONTHS = 36;

/** The settings of the cashier, the records and player protection. */
export const moneySettings = {
  /** A channel that is listed here has this range in place of `minDeposit` and `maxDeposit`. */
  depositChannels: z.array(channelRange).check(z.maxLength(20)),
  minWithdrawal: positiveAmount,
  maxWithdrawal: positiveAmount,
  receiptMinutes: between(1, 7 * 24 * 60),
  isSingle: z.boolean(),
  memberTransfers: z.boolean(),
  recordMonths: between(1, MAX_RECORD_MONTHS),
  limitWaitHours: between(1, 30 * 24),
  maxTimeOutDays: between(1, 365),
  minExclusionDays: between(1, 3650),
};

export const MONEY_DEFAULTS = {
  depositChannels: [],
  minWithdrawal: 100_00,
  maxWithdrawal: 50_000_00,
  receiptMinutes: 30,
  isSingle: true,
  memberTransfers: true,
  recordMonths: 12,
  limitWaitHours: 24,
  maxTimeOutDays: 42,
  minExclusionDays: 180,
};
