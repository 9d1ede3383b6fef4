import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useStatus } from "../../../hooks/data/use-stores";
import { getStatements } from "../../../protocol/agents/salary-calls";
import { type ContractKind, contractKind } from "../../../protocol/live/member-state";
import type { DatePreset, ReportRow, RowOf } from "../../../protocol/report";
import { Button } from "../../../ui/controls/button";
import { Modal } from "../../../ui/overlays/modal";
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

interface StatementsProps {
  readonly kind?: ContractKind;
  /** Shows this day's alone. */
  readonly day?: string;
}

/** One kind's statements, or with no `kind`, all of the member's income. Many days fold into a row each. */
export function Statements({ kind, day }: StatementsProps): ReactNode {
  const { t } = useTranslation();
  const { period, count, time } = useAgentFormats();
  const dateOf = ({ at }: ReportRow): string => time(at, { dateStyle: "medium" });
  const [opened, setOpened] = useState<RowOf<typeof getStatements>>();
  const { timeZone } = useStatus().info;
  const close = (): void => setOpened(undefined);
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
        range={day ? { from: day, to: day } : undefined}
        input={{ kind, fold: "day" }}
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
                {row.statements > 1 ? dateOf(row) : period(row.at, row.periodEnd)}
              </Noted>
            ),
          },
          moneyColumn(base, t(`contracts.measures.${base}`)),
          {
            name: "activeMembers",
            title: t("contracts.measures.activeMembers"),
            numeric: true,
            cell: ({ activeMembers, statements }) => (
              <Noted note={statements > 1 && t("salary.atPeak")}>{count(activeMembers)}</Noted>
            ),
          },
          moneyColumn("gross", t("salary.gross")),
          moneyColumn("amount", t("salary.paid"), { signed: true }),
          {
            name: "statement",
            title: t("salary.statement"),
            numeric: true,
            cell: (row) => (
              <Button size="small" onClick={() => setOpened(row)}>
                {row.statements > 1
                  ? t("salary.viewAll", { total: count(row.statements) })
                  : t("agent.view")}
              </Button>
            ),
          },
        ]}
      />
      {opened?.statements === 1 && <StatementDialog id={opened.id} onClose={close} />}
      {opened && opened.statements > 1 && (
        <Modal
          size="stage"
          title={`${t(`contracts.kinds.${opened.kind}`)}: ${dateOf(opened)}`}
          onClose={close}
        >
          <Statements
            kind={opened.kind}
            day={new Date(opened.at).toLocaleDateString("sv-SE", { timeZone })}
          />
        </Modal>
      )}
    </>
  );
}
