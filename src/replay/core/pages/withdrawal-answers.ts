import {
  getPayoutAccounts,
  type PayoutAccount,
} from "../../../protocol/cashier/payout-account-calls";
import * as calls from "../../../protocol/cashier/withdrawal-calls";
import { refusal } from "../../../protocol/errors";
import { getWithdrawalRecord } from "../../../protocol/records/calls";
import { DEFAULT_SETTINGS as SETTINGS } from "../../../protocol/settings";
import { answer } from "../mock-answer";
import type { Logged, MockLog } from "../mock-log";
import { having, reportOf, sum, sums } from "./paging";

type Withdrawal = calls.Withdrawal;

const MAX_RECENT = 20;
const ACCOUNT: PayoutAccount = {
  id: "mock",
  kind: "bank",
  provider: "Harbour Bank",
  number: "••••7890",
  payeeName: "Ana Cruz",
};
/** What each step makes of a part that has been paid. */
const PART_AFTER: Partial<Record<string, calls.PartStatus>> = {
  received: "received",
  timedOut: "received",
  forced: "received",
  disputed: "disputed",
  refunded: "refunded",
  reversed: "refunded",
};

function afterStep(
  before: Withdrawal,
  { at, data, details }: Logged<"withdrawal.updated">,
): Withdrawal {
  const { status, step } = data;
  const kind =
    calls.stepKind.safeParse(step?.kind).data ?? (status === "pending" ? "requested" : status);
  const outcome = PART_AFTER[kind];
  const amount = step?.amount ?? (before.held || before.amount);
  // A scenario may leave out the payment, and tell only of its receipt.
  const pays = kind === "paid" || (outcome !== undefined && before.parts.length === 0);
  const held = Math.max(0, before.held - (pays || status === "rejected" ? amount : 0));

  const confirmBy = new Date(Date.parse(at) + SETTINGS.receiptMinutes * 60_000).toISOString();
  const id = `${data.id}-${before.parts.length + 1}`;
  const paid = { id, amount, status: "paid" as const, confirmBy, disputeBy: null, proofIds: [] };
  const all = pays ? [...before.parts, paid] : before.parts;
  const open = all.filter((part) => part.status === "paid" || part.status === "disputed");
  const [one] = having(open, { amount });
  const parts = all.map((part) =>
    outcome && (one ? part === one : open.includes(part)) ? { ...part, status: outcome } : part,
  );

  return {
    ...before,
    status,
    held,
    parts,
    paid: sum(parts, (part) => part.status !== "refunded" && part.amount),
    steps: [...before.steps, { kind, amount, note: details.remark ?? null, at }],
  };
}

function withdrawalsOf(log: MockLog): Withdrawal[] {
  const all = new Map<string, Withdrawal>();
  for (const event of log.logged("withdrawal.updated")) {
    const { id, amount, status } = event.data;
    const fresh = { id, at: event.at, amount, status, held: amount, paid: 0, account: ACCOUNT };
    all.set(id, afterStep(all.get(id) ?? { ...fresh, parts: [], steps: [] }, event));
  }
  return [...all.values()];
}

function withdrawalOf(log: MockLog, id: string): Withdrawal {
  const [withdrawal] = having(withdrawalsOf(log), { id });
  if (!withdrawal) throw refusal("withdrawal_not_found");
  return withdrawal;
}

function answerPayment(
  log: MockLog,
  { id, partId }: { id: string; partId?: string },
  kind: "received" | "disputed",
): calls.WithdrawalState {
  const { amount, held, parts } = withdrawalOf(log, id);
  const open = parts.filter(({ status }) => status === "paid" || status === "disputed");
  const answered = having(open, { id: partId });
  if (answered.length === 0) throw refusal("withdrawal_moved_on");
  const isUnderWay = kind === "received" && (held > 0 || answered.length < open.length);
  const status = isUnderWay ? "paid" : kind;
  const step = { kind, ...sums(answered, "amount") };
  log.append({ type: "withdrawal.updated", data: { id, amount, status, step } });
  return { id, status };
}

/** A request moves no money: the scenario's event does. */
export const WITHDRAWAL_ANSWERS = [
  answer(getPayoutAccounts, ({ account }) =>
    account().log.logged("withdrawal.updated").length > 0
      ? { accounts: [ACCOUNT], payeeName: ACCOUNT.payeeName }
      : { accounts: [], payeeName: null },
  ),
  answer(calls.getWithdrawalDesk, ({ account }) => ({
    min: SETTINGS.minWithdrawal,
    max: SETTINGS.maxWithdrawal,
    recent: withdrawalsOf(account().log).slice(-MAX_RECENT).reverse(),
  })),
  answer(calls.requestWithdrawal, () => ({ id: "mock", status: "pending" as const })),
  answer(calls.getWithdrawal, ({ account, request }) => withdrawalOf(account().log, request.id)),
  answer(calls.confirmReceipt, ({ account, request }) =>
    answerPayment(account().log, request, "received"),
  ),
  answer(calls.disputePayment, ({ account, request }) =>
    answerPayment(account().log, request, "disputed"),
  ),
  answer(getWithdrawalRecord, ({ account, request }) => {
    const rows = withdrawalsOf(account().log).map((withdrawal) => ({
      ...withdrawal,
      account: `${ACCOUNT.provider} ${ACCOUNT.number}`,
      refunded: withdrawal.steps.some(({ kind }) => calls.RETURNING_STEPS.includes(kind)),
    }));
    const { status } = request;
    return reportOf(having(rows, { status }), request, (some) => sums(some, "paid", "held"));
  }),
];
