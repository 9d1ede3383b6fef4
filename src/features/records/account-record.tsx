import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { inspectTransactions } from "../../protocol/office/calls";
import { ENTRY_TYPES, getTransactions } from "../../protocol/records/calls";
import type { RowOf } from "../../protocol/report";
import { Noted } from "../../ui/data/table";
import { Amount } from "../../widgets/money/amount";
import { moneyColumn, moneyFigure, timeColumn } from "../../widgets/records/record-columns";
import { type RecordSource, RecordTable } from "../../widgets/records/record-table";

type Entry = RowOf<typeof getTransactions>;

export function AccountRecord({
  source,
}: {
  readonly source?: RecordSource<typeof inspectTransactions>;
}): ReactNode {
  const { t } = useTranslation();
  const types = ENTRY_TYPES.map((value) => ({ value, label: t(`records.types.${value}`) }));

  function describe({ type, remark, counterparty: member, amount }: Entry): ReactNode {
    const label = types.find(({ value }) => value === type)?.label ?? type;
    const transfer = member && t(amount < 0 ? "transfer.to" : "transfer.from", { member });
    return <Noted note={remark}>{transfer ?? label}</Noted>;
  }

  return (
    <RecordTable<typeof getTransactions | typeof inspectTransactions>
      call={getTransactions}
      {...source}
      label={t("records.titles.account")}
      filters={[
        { name: "type", label: t("records.type"), any: t("records.anyType"), choices: types },
      ]}
      totals={({ moneyIn, moneyOut, net }) => [
        moneyFigure(t("records.moneyIn"), moneyIn),
        moneyFigure(t("records.moneyOut"), moneyOut),
        moneyFigure(t("records.net"), net, { signed: true }),
      ]}
      columns={[
        timeColumn(t),
        { name: "type", title: t("records.type"), cell: describe },
        moneyColumn("amount", t("amount.label"), { signed: true }),
        {
          name: "balanceAfter",
          title: t("records.balanceAfter"),
          numeric: true,
          cell: ({ balanceAfter, wallet, isBonus }) => (
            <Noted note={[wallet, isBonus && t("wallets.bonus")].filter(Boolean).join(" · ")}>
              <Amount value={balanceAfter} />
            </Noted>
          ),
        },
      ]}
    />
  );
}
