import { sql } from "kysely";
import type { getOperatorLog } from "../../../../protocol/office/operator-calls";
import { matches } from "../../../reports/report-rows";
import type { Report } from "../../../reports/serve-report";

export const logReport: Report<typeof getOperatorLog> = {
  positioned: true,
  // No record of an action is ever out of reach.
  months: 1_200,
  rows: ({ input: { operator, search = "" } }) => sql`
    select
      a.id::text, a.id as position, a.at, a.operator, a.address, a.call, a.input::text,
      o.outcome, o.subject
    from operator_actions a left join operator_outcomes o on o.action_id = a.id
    where ${matches("a.operator", operator)}
      and strpos(lower(concat_ws(' ', a.call, a.input, o.subject)), lower(${search})) > 0`,
  totals: {
    done: sql`count(*) filter (where outcome = 'done')`,
    refused: sql`count(*) filter (where outcome <> 'done')`,
  },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    ...(["operator", "address", "call", "input", "outcome", "subject"] as const).map((field) => ({
      title: field,
      text: (row: Record<typeof field, string | null>) => row[field],
    })),
  ],
};
