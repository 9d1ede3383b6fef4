import { sql } from "kysely";
import type { getLimitHistory } from "../../../protocol/protection/account-calls";
import type { Report } from "../../reports/serve-report";

export const limitChangesOf = (memberId: string) => sql`
  select id::text, id as position, at, kind, period, set_by as "setBy", before, after
  from limit_changes where member_id = ${memberId}`;

export const limitHistory: Report<typeof getLimitHistory> = {
  positioned: true,
  months: 120,
  rows: ({ caller }) => limitChangesOf(caller.memberId),
  totals: { changes: sql`count(*)` },
  columns: (t) => [
    { title: t("records.time"), time: ({ at }) => at },
    {
      title: t("protection.history.limit"),
      text: ({ kind, period }) =>
        `${t(`protection.kinds.${kind}.title`)}, ${t(`protection.periods.${period}`)}`,
    },
    {
      title: t("protection.history.setBy"),
      text: ({ setBy }) => t(`protection.history.by.${setBy}`),
    },
    { title: t("protection.history.before"), money: ({ before }) => before },
    { title: t("protection.history.after"), money: ({ after }) => after },
  ],
};
