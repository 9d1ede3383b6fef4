import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { getLimitHistory, inspectLimitHistory } from "../../protocol/protection/account-calls";
import { limitTitle } from "../../widgets/account/limit-dialog";
import { Amount } from "../../widgets/money/amount";
import { timeColumn } from "../../widgets/records/record-columns";
import { type RecordSource, RecordTable } from "../../widgets/records/record-table";

type HistoryCall = typeof getLimitHistory | typeof inspectLimitHistory;

export function LimitHistory(source: RecordSource<HistoryCall>): ReactNode {
  const { t } = useTranslation();
  const side = (name: "before" | "after") => ({
    name,
    title: t(`protection.history.${name}`),
    numeric: true,
    cell: ({ [name]: amount }: Record<typeof name, number | null>) =>
      amount === null ? t("protection.noLimit") : <Amount value={amount} />,
  });
  return (
    <RecordTable<HistoryCall>
      {...source}
      label={t("protection.history.title")}
      preset="all"
      totals={({ changes }) => [{ label: t("protection.history.changes"), value: changes }]}
      columns={[
        timeColumn(t),
        { name: "kind", title: t("protection.history.limit"), cell: (row) => limitTitle(t, row) },
        {
          name: "setBy",
          title: t("protection.history.setBy"),
          cell: ({ setBy }) => t(`protection.history.by.${setBy}`),
        },
        side("before"),
        side("after"),
      ]}
    />
  );
}
