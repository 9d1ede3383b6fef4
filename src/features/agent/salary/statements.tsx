import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { getStatements } from "../../../protocol/agents/salary-calls";
import { type ContractKind, contractKind } from "../../../protocol/live/member-state";
import type { DatePreset } from "../../../protocol/report";
import { Button } from "../../../ui/controls/button";
import { Noted } from "../../../ui/data/table";
import { moneyColumn, moneyFigure } from "../../../widgets/records/record-columns";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";
import { StatementDialog } from "./statement-dialog";

const PRESETS: Record<ContractKind, DatePreset> = {
  realtime: "today",
  hourly: "last7Days",
  daily: "last30Days",
  dividend: "all",
};

/** One kind's statements, or with no `kind`, all of the member's income. */
export function Statements({ kind }: { readonly kind?: ContractKind }): ReactNode {
  const { t } = useTranslation();
  const { period, count } = useAgentFormats();
  const [opened, setOpened] = useState<string>();
  const kinds = contractKind.options.map((value) => ({
    value,
    label: t(`contracts.kinds.${value}`),
  }));
  const base = kind === "dividend" ? "netLoss" : "validBet";
  const byKind = { name: "kind", label: t("contracts.kind"), any: t("contracts.anyKind") } as const;

  return (
    <>
      <RecordTable
        call={getStatements}
        label={t("salary.statements")}
        preset={kind ? PRESETS[kind] : "all"}
        input={{ kind }}
        filters={kind ? [] : [{ ...byKind, choices: kinds }]}
        totals={(totals) => [
          moneyFigure(t("salary.total"), totals.amount),
          ...(kind ? [] : kinds).map(({ value, label }) => moneyFigure(label, totals[value])),
        ]}
        columns={[
          {
            name: "at",
            title: t("records.period"),
            cell: (row) => (
              <Noted note={!kind && t(`contracts.kinds.${row.kind}`)}>
                {period(row.at, row.periodEnd)}
              </Noted>
            ),
          },
          moneyColumn(base, t(`contracts.measures.${base}`)),
          {
            name: "activeMembers",
            title: t("contracts.measures.activeMembers"),
            numeric: true,
            cell: ({ activeMembers }) => count(activeMembers),
          },
          moneyColumn("gross", t("salary.gross")),
          moneyColumn("amount", t("salary.paid"), { signed: true }),
          {
            name: "statement",
            title: t("salary.statement"),
            numeric: true,
            cell: ({ id }) => (
              <Button size="small" onClick={() => setOpened(id)}>
                {t("agent.view")}
              </Button>
            ),
          },
        ]}
      />
      {opened && <StatementDialog id={opened} onClose={() => setOpened(undefined)} />}
    </>
  );
}
