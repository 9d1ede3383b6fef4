import type { TFunction } from "i18next";
import type { ReportRow } from "../../protocol/report";
import type { Figure } from "../../ui/data/figures";
import type { Column } from "../../ui/data/table";
import { Amount } from "../money/amount";
import { Moment } from "./moment";

export function timeColumn(t: TFunction): Column<ReportRow> {
  return { name: "at", title: t("records.time"), cell: ({ at }) => <Moment at={at} /> };
}

export function moneyColumn<Name extends string>(
  name: Name,
  title: string,
  look?: { signed: boolean },
): Column<Record<Name, number>> {
  return { name, title, numeric: true, cell: (row) => <Amount value={row[name]} {...look} /> };
}

export function moneyFigure(label: string, value: number, look?: { signed: boolean }): Figure {
  return { label, value: <Amount value={value} {...look} /> };
}

/** The filter of a report whose rows have a `status`. */
export function statusFilter<Status extends string>(
  t: TFunction,
  statuses: readonly Status[],
  labelOf: (status: Status) => string,
) {
  return {
    name: "status",
    label: t("records.status"),
    any: t("records.anyStatus"),
    choices: statuses.map((value) => ({ value, label: labelOf(value) })),
  } as const;
}
