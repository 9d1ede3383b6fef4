import * as z from "zod/mini";
import type {
  OrderReport,
  Payout,
  PayoutAccount,
  ProviderModule,
  Refund,
  Sender,
} from "../../providers/kit";
import { type Ask, CURRENCY, Declined, errorCode, isInPesos, pesos, search, toPesos } from "./api";

// Payouts and refunds.

/** By a bank's or e-wallet's name, in lower case and with only its letters. */
const CHANNELS: readonly [RegExp, string][] = [
  [/^gcash$/, "PH_GCASH"],
  [/^(pay)?maya$/, "PH_PAYMAYA"],
  [/^grab(pay)?$/, "PH_GRABPAY"],
  [/^shopee(pay)?$/, "PH_SHOPEE"],
  [/^(bdo(unibank)?|bancodeoro)$/, "PH_BDO"],
  [/^(bpi|bankofthephilippineislands)$/, "PH_BPI"],
  [/^metrobank$/, "PH_MET"],
  [/^landbank$/, "PH_LBP"],
  [/^unionbank$/, "PH_UBP"],
  [/^(pnb|philippinenationalbank)$/, "PH_PNB"],
  [/^rcbc$/, "PH_RCBC"],
];
const MOBILE_CHANNEL = /GCASH|PAYMAYA|GRABPAY|SHOPEE/;

/** An e-wallet's number is a mobile number, which Xendit takes as 09…. */
function destinationOf({ provider, number }: PayoutAccount) {
  const name = provider
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^ph_|[^a-z]/g, "");
  const channel = CHANNELS.find(([pattern]) => pattern.test(name))?.[1];
  if (channel === undefined) return undefined;
  const isMobile = MOBILE_CHANNEL.test(channel);
  const account = isMobile ? number.replace(/^(\+?63|0)?(?=9\d{9}$)/, "0") : number;
  return (isMobile ? /^09\d{9}$/ : /^\d+$/).test(account) ? { channel, account } : undefined;
}

export const orderSchema = z.object({
  reference_id: z.nullish(z.string()),
  status: z.string(),
  amount: z.optional(pesos),
  /** Version 3 of the payouts gives this instead, in centavos. */
  source_amount: z.optional(z.int()),
  failure_code: z.catch(z.optional(errorCode), undefined),
});
type Order = z.output<typeof orderSchema>;

const FAILED = /^(FAILED|CANCELL?ED|(COMPLIANCE_)?REJECTED|EXPIRED)$/;
/** Any other failure may go well another time, or is for the operator to look into. */
const FINAL = /^(INVALID_DESTINATION|TRANSFER_ERROR)$/;

/** A status that is not known moves no money. */
export function toReport({ status, amount, source_amount, failure_code }: Order): OrderReport {
  const facts = { amount: source_amount ?? amount, reason: failure_code };
  if (status === "SUCCEEDED") return { status: "paid", ...facts };
  if (status === "REVERSED") return { status: "reversed", ...facts };
  if (!FAILED.test(status)) return { status: "pending" };
  return { status: "failed", ...facts, canRetry: !FINAL.test(failure_code ?? "") };
}

async function create(ask: Ask, path: string, id: string, fields: object): Promise<OrderReport> {
  const body = { reference_id: id, currency: CURRENCY, ...fields };
  try {
    return toReport(await ask(path, orderSchema, { body, idempotencyKey: id }));
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    return toReport({ status: "FAILED", failure_code: error.code });
  }
}

async function findIn(ask: Ask, path: string, id: string): Promise<OrderReport | undefined> {
  const found = (await search(ask, path, orderSchema)).find(
    ({ reference_id }) => reference_id === id,
  );
  return found && toReport(found);
}

/** Version 2, which alone is known to find a payout by our reference. */
export function payouts(ask: Ask): ProviderModule["payouts"] {
  return {
    accepts: (payout) => isInPesos(payout) && destinationOf(payout.account) !== undefined,
    send({ id, amount, account }: Payout) {
      const destination = destinationOf(account);
      return create(ask, "/v2/payouts", id, {
        channel_code: destination?.channel,
        channel_properties: {
          account_number: destination?.account,
          account_holder_name: account.payeeName,
        },
        amount: toPesos(amount),
      });
    },
    find: ({ id }) => findIn(ask, `/v2/payouts?reference_id=${id}`, id),
  };
}

export function refunds(
  ask: Ask,
  paymentRequestOf: (depositId: string, paymentId?: string) => Promise<string | undefined>,
): Sender<Refund> {
  return {
    async send({ id, amount, depositId, paymentId }) {
      const payment_request_id = await paymentRequestOf(depositId, paymentId);
      if (payment_request_id === undefined) return { status: "failed", reason: "PAYMENT_UNKNOWN" };
      const fields = { payment_request_id, amount: toPesos(amount), reason: "OTHERS" };
      return create(ask, "/refunds", id, fields);
    },
    async find({ id, depositId, paymentId }) {
      const request = await paymentRequestOf(depositId, paymentId);
      if (request === undefined) return undefined;
      return findIn(ask, `/refunds?payment_request_id=${encodeURIComponent(request)}`, id);
    },
  };
}
