import type { ContractKind } from "../../../../protocol/live/member-state";
import type { ReportCall } from "../../../../protocol/report";
import { type Comparison, comparisonOf } from "../../../reports/comparison";
import { dayOf } from "../../../reports/date-range";
import type { ReportAsked, Span } from "../../../reports/serve-report";

export interface Compared extends Comparison {
  /** For each salary, how far into the earlier range the present one has been settled. */
  readonly earlierUntil: Partial<Record<ContractKind, Date>>;
}

type Asked = Pick<ReportAsked<ReportCall>, "db" | "range" | "settings">;

export async function readCompared({ db, range, settings }: Asked): Promise<Compared> {
  const { present, earlier, back } = comparisonOf(range, settings.timeZone);
  const marks = await db.selectFrom("settlement_marks").selectAll().execute();
  const untilOf = (kind: ContractKind) => {
    const until = marks.find(({ name }) => name === `${kind}:${kind}`)?.until ?? present.end;
    return [kind, until < present.end ? back(until) : present.start] as const;
  };
  const kinds = ["realtime", "hourly", "daily"] as const;
  return { present, earlier, back, earlierUntil: Object.fromEntries(kinds.map(untilOf)) };
}

export const comparedDays: Span<ReportCall> = ({ range, settings: { timeZone } }) => ({
  from: dayOf(+comparisonOf(range, timeZone).present.start, timeZone),
  to: range.days.to,
});
