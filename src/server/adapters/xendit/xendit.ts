import { createHash, timingSafeEqual } from "node:crypto";
import * as z from "zod/mini";
import type { Callback, CallbackReply, HookError, ProviderFactory } from "../../providers/kit";
import { connect } from "./api";
import { captureSchema, deposits, sessionSchema } from "./deposits";
import { orderSchema, payouts, refunds, toReport } from "./orders";

const eventSchema = z.object({ event: z.string(), data: z.unknown() });

const digest = (text: string): Buffer => createHash("sha256").update(text).digest();

/** The payment gateway Xendit, in the Philippines. */
export const xendit: ProviderFactory = (kit) => {
  const { XENDIT_SECRET_KEY = "", XENDIT_CALLBACK_TOKEN = "" } = kit.env;
  const base = kit.serviceUrl("XENDIT_URL");
  const [secretKey, token] = [XENDIT_SECRET_KEY.trim(), XENDIT_CALLBACK_TOKEN.trim()];
  if (!secretKey || !token) throw new Error("Set XENDIT_SECRET_KEY and XENDIT_CALLBACK_TOKEN");
  if (kit.hasPlayMoney && secretKey.startsWith("xnd_production"))
    throw new Error("A live XENDIT_SECRET_KEY needs MODE=production, and no providers in SANDBOX");
  const ask = connect(kit, base, secretKey);
  const checkout = deposits(kit, ask);

  /** Money that went out on no order of ours goes to the operator. */
  async function onOrder(kind: "payout" | "refund", order: z.output<typeof orderSchema>) {
    const [id, report] = [order.reference_id?.slice(0, 128) ?? "", toReport(order)];
    try {
      await kit.hooks.order({ id: id || "unknown", ...report });
    } catch (error) {
      if ((error as HookError).code !== "order_not_found") throw error;
      if (report.status === "paid")
        await kit.differences.report({ kind, reference: id, theirs: report.amount });
    }
  }

  /** `payment.failure` is not among these, since the member can try again on the same page. */
  function handle({ event, data }: z.output<typeof eventSchema>): Promise<void> | undefined {
    if (event.startsWith("payment_session.")) return checkout.onSession(sessionSchema.parse(data));
    if (event === "payment.capture") return checkout.onCapture(captureSchema.parse(data));
    if (/^(v3_)?payout\./.test(event)) return onOrder("payout", orderSchema.parse(data));
    if (event.startsWith("refund.")) return onOrder("refund", orderSchema.parse(data));
    return undefined;
  }

  async function receive({ method, path, headers, body }: Callback): Promise<CallbackReply> {
    if (method !== "POST" || path !== "webhook") return { status: 404 };
    if (!timingSafeEqual(digest(String(headers["x-callback-token"] ?? "")), digest(token)))
      return { status: 401, problem: "A webhook had the wrong x-callback-token" };
    try {
      await handle(eventSchema.parse(JSON.parse(body.toString())));
      return { body: {} };
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof z.core.$ZodError)) throw error;
      return { status: 400, problem: "A webhook had an unknown form" };
    }
  }

  return {
    title: "GCash, Maya, QR Ph",
    receive,
    paymentUrl: checkout.paymentUrl,
    checkDeposit: checkout.checkDeposit,
    payouts: payouts(ask),
    refunds: refunds(ask, checkout.paymentRequestOf),
  };
};
