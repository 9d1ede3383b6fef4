import type { TFunction } from "i18next";
import type { MONEY_FIELDS } from "../../../protocol/agents/team-calls";
import type { Figure } from "../../../ui/data/figures";
import type { Column } from "../../../ui/data/table";
import { moneyColumn, moneyFigure } from "../../../widgets/records/record-columns";

type Field = (typeof MONEY_FIELDS)[number];
type Money = Record<Field, number>;

export function moneyColumns(t: TFunction, fields: readonly Field[]): Column<Money>[] {
  return fields.map((field) =>
    moneyColumn(field, t(`team.money.${field}`), { signed: field === "profit" }),
  );
}

export function moneyTotals(t: TFunction, totals: Money): Figure[] {
  return (["deposits", "withdrawals", "validBet", "bonuses", "profit"] as const).map((field) =>
    moneyFigure(t(`team.money.${field}`), totals[field], { signed: field === "profit" }),
  );
}
