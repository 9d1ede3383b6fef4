import { sql } from "kysely";
import type { getOperatorLog } from "../../../../protocol/office/log-calls";
import { matches } from "../../../reports/report-rows";
import type { Report } from "../../../reports/serve-report";
import { summaryOf } from "./summary";

const TEXTS = [
  "operator",
  "address",
  "call",
  "input",
  "outcome",
  "subject",
  "username",
  "summary",
  "before",
  "after",
] as const;

export const logRows = (
  { operator, search = "" }: { operator?: string; search?: string },
  memberId?: string,
) => sql`
  select
    a.id::text, a.id as position, a.at, a.operator, a.address, a.call, a.input::text, a.amount,
    m.id as "memberId", m.username, o.outcome, o.subject, o.before::text, o.after::text
  from operator_actions a
  left join operator_outcomes o on o.action_id = a.id
  left join members m
    on m.id = case a.call when 'POST /ops/members' then o.subject::uuid else a.member_id end
  where ${matches("a.operator", operator)} and ${matches("m.id", memberId)}
    and strpos(lower(concat_ws(' ', m.username, m.id, a.call, a.input, o.subject)), lower(${search})) > 0`;

export const logReport: Report<typeof getOperatorLog> = {
  positioned: true,
  // No record of an action is ever out of reach.
  months: 1_200,
  rows: ({ input }) => logRows(input),
  finish: (row, ...format) => ({ ...row, summary: summaryOf(row, ...format) }),
  totals: {
    done: sql`count(*) filter (where outcome = 'done')`,
    refused: sql`count(*) filter (where outcome not in ('done', 'approval_needed'))`,
  },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    ...TEXTS.map((field) => ({
      title: field,
      text: (row: Record<typeof field, string | null>) => row[field],
    })),
  ],
};
