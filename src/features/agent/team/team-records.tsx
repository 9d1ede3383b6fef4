import type { TFunction } from "i18next";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import {
  getTeamBets,
  getTeamTransactions,
  TEAM_ENTRY_TYPES,
} from "../../../protocol/agents/team-calls";
import type { RowOf } from "../../../protocol/report";
import type { Column } from "../../../ui/data/table";
import { moneyColumn, moneyFigure, timeColumn } from "../../../widgets/records/record-columns";
import { RecordTable } from "../../../widgets/records/record-table";
import { MemberSearch } from "./member-search";

interface OfBranch {
  /** Keeps one downline and those below them. */
  readonly branchId?: string;
}

const nameColumn = (t: TFunction): Column<{ name: string }> => ({
  name: "name",
  title: t("team.member"),
  cell: ({ name }) => name,
});

export function betColumns(t: TFunction): Column<Omit<RowOf<typeof getTeamBets>, "profit">>[] {
  return [
    timeColumn(t),
    nameColumn(t),
    { name: "game", title: t("games.game"), cell: ({ game }) => game },
    moneyColumn("stake", t("records.stake")),
    moneyColumn("payout", t("records.payout")),
  ];
}

export function TeamBets({ branchId }: OfBranch): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useState<string>();
  return (
    <RecordTable
      call={getTeamBets}
      label={t("team.betting")}
      preset="today"
      input={{ search, branchId }}
      controls={<MemberSearch value={search} onChange={setSearch} />}
      totals={({ stake, payout, profit }) => [
        moneyFigure(t("team.money.validBet"), stake),
        moneyFigure(t("team.money.wins"), payout),
        moneyFigure(t("team.money.profit"), profit, { signed: true }),
      ]}
      columns={[...betColumns(t), moneyColumn("profit", t("team.money.profit"), { signed: true })]}
    />
  );
}

export function TeamTransactions({ branchId }: OfBranch): ReactNode {
  const { t } = useTranslation();
  const [search, setSearch] = useState<string>();
  const choices = TEAM_ENTRY_TYPES.map((value) => ({ value, label: t(`records.types.${value}`) }));
  return (
    <RecordTable
      call={getTeamTransactions}
      label={t("team.transactions")}
      input={{ search, branchId }}
      controls={<MemberSearch value={search} onChange={setSearch} />}
      filters={[{ name: "type", label: t("records.type"), any: t("records.anyType"), choices }]}
      totals={({ moneyIn, moneyOut }) => [
        moneyFigure(t("records.moneyIn"), moneyIn),
        moneyFigure(t("records.moneyOut"), moneyOut),
      ]}
      columns={[
        timeColumn(t),
        nameColumn(t),
        { name: "type", title: t("records.type"), cell: ({ type }) => t(`records.types.${type}`) },
        moneyColumn("amount", t("amount.label"), { signed: true }),
      ]}
    />
  );
}
