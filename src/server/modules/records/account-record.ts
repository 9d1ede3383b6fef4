import { sql } from "kysely";
import { ENTRY_TYPES, type getTransactions } from "../../../protocol/records/calls";
import { VENDOR_PREFIX } from "../../ledger/transfer";
import { matches } from "../../reports/report-rows";
import type { Report } from "../../reports/serve-report";
import { publicNameOf } from "../identity";

/** Every entry of what the member can spend. Held money shows when it is held and given back. */
export const entriesOf = (memberId: string, input: { readonly type?: string }) => sql`
    select
      e.transfer_id || case when e.amount < 0 then '-out' else '-in' end as id,
      e.transfer_id * 2 + (e.amount > 0)::int as position,
      e.at, e.reason as type, e.remark, e.amount, e.balance_after as "balanceAfter",
      bonus_in(e.account) is not null as "isBonus",
      case when purse_of(e.account) <> 'cash' then (
        select name from vendors where ${VENDOR_PREFIX} || code = purse_of(e.account)
      ) end as wallet,
      case when e.reason = 'transfer' then (
        select case when ${memberId} = any(m.ancestors) then shown_name(m.username)
          else ${publicNameOf("m")} end
        from entries other join members m on m.id = other.member_id
        where other.transfer_id = e.transfer_id and other.amount = -e.amount
      ) end as counterparty
    from member_entries e
    where e.member_id = ${memberId} and e.account <> 'held'
      and ${matches("e.reason", input.type)}`;

export const accountRecord: Report<typeof getTransactions> = {
  positioned: true,
  rows: ({ caller, input }) => entriesOf(caller.memberId, input),
  totals: {
    moneyIn: sql`sum(amount) filter (where amount > 0)`,
    moneyOut: sql`-sum(amount) filter (where amount < 0)`,
    net: sql`sum(amount)`,
  },
  columns(t) {
    const types = new Map<string, string>(
      ENTRY_TYPES.map((type) => [type, t(`records.types.${type}`)]),
    );
    const [mainWallet, bonusMoney] = [t("wallets.main"), t("wallets.bonus")];
    return [
      { title: t("records.time"), time: (row) => row.at },
      { title: t("records.type"), text: (row) => types.get(row.type) ?? row.type },
      { title: t("records.remark"), text: (row) => row.remark },
      { title: t("records.counterparty"), text: (row) => row.counterparty },
      {
        title: t("wallets.title"),
        text: ({ wallet, isBonus }) => (wallet ?? mainWallet) + (isBonus ? ` · ${bonusMoney}` : ""),
      },
      { title: t("amount.label"), money: (row) => row.amount },
      { title: t("records.balanceAfter"), money: (row) => row.balanceAfter },
      { title: t("records.reference"), text: (row) => row.id },
    ];
  },
};
