import { sql } from "kysely";
import type { getSalarySteps } from "../../../../protocol/agents/insight-calls";
import type { Period } from "../../../periods";
import { stepsOf } from "../../../reports/comparison";
import { asMoments } from "../../../reports/report-rows";
import type { Report } from "../../../reports/serve-report";
import { readCompared } from "./compared";

/** A statement counts in the step in which its period ended, so a daily salary in the last hour. */
export const salaryStepsReport: Report<typeof getSalarySteps> = {
  byDay: true,
  async rows(asked) {
    const { caller, now, settings } = asked;
    const { present, earlier, back, earlierUntil } = await readCompared(asked);
    const steps = stepsOf(present, now, settings.timeZone);
    const starts = steps.map(({ start }) => start);
    const paidIn = ({ start, end }: Period, from: Date[], isSettled = sql`true`) => sql`(
      select width_bucket(period_end - interval '1 ms', ${asMoments(from)}) as number, sum(amount) as amount
      from statements
      where member_id = ${caller.memberId} and kind in ('realtime', 'hourly', 'daily')
        and period_start >= ${start} and period_start < ${end} and ${isSettled}
      group by 1)`;
    const until = sql`(${JSON.stringify(earlierUntil)}::text::jsonb ->> kind)::timestamptz`;

    return sql`
      select iso_time(start) as id, start as at, iso_time(ending) as "end",
        paid, before, paid - before as difference
      from unnest(${asMoments(starts)}, ${asMoments(steps.map(({ end }) => end))})
        with ordinality step (start, ending, number)
      left join ${paidIn(present, starts)} present using (number)
      left join ${paidIn(earlier, starts.map(back), sql`period_end <= ${until}`)} earlier using (number),
        lateral (
          select coalesce(present.amount, 0)::bigint as paid, coalesce(earlier.amount, 0)::bigint as before
        ) amounts`;
  },
  totals: { paid: sql`sum(paid)`, before: sql`sum(before)`, difference: sql`sum(difference)` },
  columns: (t) => [
    { title: t("records.from"), time: (row) => row.at },
    { title: t("records.to"), time: (row) => row.end },
    { title: t("salary.paid"), money: (row) => row.paid },
    { title: t("trend.before"), money: (row) => row.before },
    { title: t("trend.difference"), money: (row) => row.difference },
  ],
};
