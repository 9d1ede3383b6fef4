import { sql } from "kysely";
import type { ResponseOf } from "../../../protocol/call";
import type {
  getDepositRecord,
  getLifetime,
  getWithdrawalRecord,
} from "../../../protocol/records/calls";
import { channelName } from "../../../protocol/cashier/deposit-calls";
import { RETURNING_STEPS, wordingOf } from "../../../protocol/cashier/withdrawal-calls";
import type { Db } from "../../db/schema";
import type { Providers } from "../../providers/provider";
import { matches } from "../../reports/report-rows";
import type { Report } from "../../reports/serve-report";
import { MASK, paidOut } from "../cashier";

const titlesOf = (providers: Providers): string =>
  JSON.stringify(Object.fromEntries([...providers].map(([name, { title }]) => [name, title])));

export const depositRecord = (providers: Providers): Report<typeof getDepositRecord> => ({
  rows: ({ caller, input }) => sql`
    select id, created_at as at, channel, status, amount, returned, payment_url as "paymentUrl",
      ${titlesOf(providers)}::text::jsonb ->> channel as title
    from deposits
    where member_id = ${caller.memberId} and ${matches("status", input.status)}`,
  totals: {
    credited: sql`sum(amount - returned) filter (where status = 'credited')`,
    pending: sql`sum(amount) filter (where status = 'pending')`,
  },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("deposit.channel"), text: (row) => channelName(t, row) },
    { title: t("records.status"), text: (row) => t(`deposit.statuses.${row.status}`) },
    { title: t("amount.label"), money: (row) => row.amount },
    { title: t("records.reference"), text: (row) => row.id },
    { title: t("deposit.givenBack"), money: (row) => row.returned },
  ],
});

export const withdrawalRecord: Report<typeof getWithdrawalRecord> = {
  rows: ({ caller, input }) => sql`
    select
      w.id, w.created_at as at, w.status, w.amount, w.held, ${paidOut} as paid,
      exists (
        select from withdrawal_steps where withdrawal_id = w.id and kind = any(${RETURNING_STEPS}::text[])
      ) as refunded,
      a.provider || ' ' || ${MASK} || a.last_digits as account
    from withdrawals w join payout_accounts a on a.id = w.payout_account_id
    where w.member_id = ${caller.memberId} and ${matches("w.status", input.status)}`,
  totals: { paid: sql`sum(paid)`, held: sql`sum(held)` },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("payout.account"), text: (row) => row.account },
    { title: t("records.status"), text: (row) => t(`withdraw.statuses.${wordingOf(row)}`) },
    { title: t("amount.label"), money: (row) => row.amount },
    { title: t("withdraw.paidOut"), money: (row) => row.paid },
    { title: t("wallets.held"), money: (row) => row.held },
    { title: t("records.reference"), text: (row) => row.id },
  ],
};

export async function readLifetime(
  db: Db,
  memberId: string,
): Promise<ResponseOf<typeof getLifetime>> {
  const { deposits, withdrawals } = await db
    .selectNoFrom([
      sql<number>`(
        select coalesce(sum(amount - returned), 0)::bigint from deposits
        where member_id = ${memberId} and status = 'credited')`.as("deposits"),
      sql<number>`(
        select coalesce(sum(${paidOut}), 0)::bigint from withdrawals w
        where member_id = ${memberId})`.as("withdrawals"),
    ])
    .executeTakeFirstOrThrow();
  return { deposits, withdrawals, netDeposits: deposits - withdrawals };
}
