import * as z from "zod/mini";
import type { HookError, PaymentOrder, PaymentReport, ProviderKit } from "../../providers/kit";
import { type Ask, CURRENCY, isInPesos, pesos, search, toPesos } from "./api";

/** As long as the order is open. */
const EXPIRY_MS = 30 * 60_000;
/** Past the time in which a payment can be refunded. */
const KEPT = { keepDays: 400 };
/** The most that each takes, in centavos. */
const CHANNELS = { GCASH: 100_000_00, PAYMAYA: 50_000_00, QRPH: 50_000_00 };

const maybe = z.nullish(z.string());
const facts = {
  reference_id: maybe,
  payment_session_id: maybe,
  payment_request_id: maybe,
  currency: maybe,
};

export const sessionSchema = z.object({
  ...facts,
  status: z.string(),
  amount: pesos,
  payment_id: maybe,
});
export const captureSchema = z.object({
  ...facts,
  status: z.string(),
  request_amount: pesos,
  payment_id: z.string(),
});
const transaction = z.object({ type: maybe, status: maybe, amount: pesos, currency: maybe });

type Session = z.output<typeof sessionSchema>;
type Capture = z.output<typeof captureSchema>;
type Payment = Omit<Session, "status">;

/** Deposits through the hosted checkout, which Xendit calls a payment session. */
export function deposits(kit: ProviderKit, ask: Ask) {
  const { store } = kit;
  const recall = async (key: string) => z.string().safeParse(await store.get(key)).data;

  async function paymentUrl(order: PaymentOrder): Promise<string> {
    const { depositId, amount, origin } = order;
    if (!isInPesos(order)) throw new Error("Xendit is set up for pesos only");
    const channels = Object.entries(CHANNELS).filter(([, most]) => amount <= most);
    if (channels.length === 0) throw new Error("No channel of Xendit takes so large a deposit");
    const back = origin.startsWith("https:") ? `${origin}/member/depositRecord` : undefined;

    const body = {
      reference_id: depositId,
      session_type: "PAY",
      mode: "PAYMENT_LINK",
      amount: toPesos(amount),
      currency: CURRENCY,
      country: "PH",
      customer: {
        reference_id: depositId,
        type: "INDIVIDUAL",
        individual_detail: { given_names: "Member" },
      },
      metadata: { player: order.player.id },
      allowed_payment_channels: channels.map(([channel]) => channel),
      expires_at: new Date(Date.now() + EXPIRY_MS).toISOString(),
      success_return_url: back,
      cancel_return_url: back,
    };
    const created = z.object({ payment_session_id: z.string(), payment_link_url: z.string() });
    const session = await ask("/sessions", created, { body });
    await store.set(`session of ${depositId}`, session.payment_session_id, KEPT);
    await store.set(`deposit of ${session.payment_session_id}`, depositId, KEPT);
    return session.payment_link_url;
  }

  /** Money in another currency is not this order's payment. */
  async function paid(payment: Payment): Promise<PaymentReport[]> {
    const { amount, payment_request_id, reference_id, currency } = payment;
    const paymentId = payment.payment_id ?? undefined;
    if (currency && currency !== CURRENCY) {
      const reference = paymentId ?? reference_id ?? "";
      await kit.differences.report({ kind: "payment", reference, note: currency });
      return [];
    }
    if (paymentId && payment_request_id)
      await store.set(`request of ${paymentId}`, payment_request_id, KEPT);
    return [{ status: "paid", paymentId, amount }];
  }

  async function reportsOn({ status, ...session }: Session): Promise<PaymentReport[]> {
    const { payment_id, reference_id } = session;
    if (payment_id) await store.set(`deposit of ${payment_id}`, reference_id, KEPT);
    if (status === "COMPLETED") return paid(session);
    return /^(EXPIRED|CANCELL?ED)$/.test(status) ? [{ status: "expired", amount: 0 }] : [];
  }

  async function sessionOf(depositId: string): Promise<Session | undefined> {
    const id = await recall(`session of ${depositId}`);
    return id === undefined ? undefined : ask(`/sessions/${encodeURIComponent(id)}`, sessionSchema);
  }

  async function checkDeposit({ depositId }: { depositId: string }): Promise<PaymentReport[]> {
    const session = await sessionOf(depositId);
    const reports = session ? await reportsOn(session) : [];
    if (reports[0]?.status !== "expired") return reports;

    // Money can come after the session has ended. This list does not name the payment as events do.
    const late = await search(ask, `/transactions?reference_id=${depositId}`, transaction);
    const money = late.find(({ type, status }) => type === "PAYMENT" && status === "SUCCESS");
    return money ? paid({ ...money, reference_id: depositId }) : reports;
  }

  /** A payment's reference is taken to be its session's, perhaps with a suffix. */
  async function depositOf({ payment_session_id, payment_id, reference_id }: Session | Capture) {
    for (const id of [payment_session_id, payment_id]) {
      const known = id && (await recall(`deposit of ${id}`));
      if (known) return known;
    }
    return reference_id?.match(/^.{1,36}/)?.[0] ?? "unknown";
  }

  /** Money for no order of ours goes to the operator. */
  async function tell(event: Session | Capture, [report]: PaymentReport[]): Promise<void> {
    if (!report) return;
    const depositId = await depositOf(event);
    try {
      await kit.hooks.payment({ ...report, depositId });
    } catch (error) {
      if ((error as HookError).code !== "deposit_not_found") throw error;
      const { status, paymentId: reference = depositId, amount: theirs } = report;
      if (status === "paid") await kit.differences.report({ kind: "payment", reference, theirs });
    }
  }

  return {
    paymentUrl,
    checkDeposit,
    onSession: async (session: Session) => tell(session, await reportsOn(session)),
    async onCapture(capture: Capture): Promise<void> {
      if (capture.status !== "SUCCEEDED") return;
      await tell(capture, await paid({ ...capture, amount: capture.request_amount }));
    },
    /** What a refund must name. */
    paymentRequestOf: async (depositId: string, paymentId: string | undefined) => {
      const known = paymentId ? await recall(`request of ${paymentId}`) : undefined;
      return known ?? (await sessionOf(depositId))?.payment_request_id ?? undefined;
    },
  };
}
