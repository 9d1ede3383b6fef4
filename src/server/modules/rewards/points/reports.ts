import { type RawBuilder, sql } from "kysely";
import type { getPointEntries, getRedemptions } from "../../../../protocol/rewards/point-calls";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../../../protocol/language/languages";
import { matches } from "../../../reports/report-rows";
import type { Report } from "../../../reports/serve-report";

export const goodsName = (language: LanguageCode): RawBuilder<string> =>
  sql`coalesce(names ->> ${language}::text, names ->> ${DEFAULT_LANGUAGE}::text)`;

export const redemptionRecord: Report<typeof getRedemptions> = {
  positioned: true,
  rows: ({ caller, input, language }) => sql`
    select id, position, created_at as at, ${goodsName(input.language ?? language)} as name,
      quantity, points, amount, status, delivery, remark
    from redemptions where member_id = ${caller.memberId} and ${matches("status", input.status)}`,
  totals: {
    points: sql`sum(points) filter (where status <> 'rejected')`,
    amount: sql`sum(amount) filter (where status <> 'rejected')`,
  },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("points.tabs.goods"), text: (row) => row.name },
    { title: t("points.quantity"), count: (row) => row.quantity },
    { title: t("points.pointsRequirement"), count: (row) => row.points },
    { title: t("points.amountRequirement"), money: (row) => row.amount },
    { title: t("records.status"), text: (row) => t(`points.statuses.${row.status}`) },
    { title: t("records.remark"), text: (row) => row.remark },
    { title: t("records.reference"), text: (row) => row.id },
  ],
};

export const pointRecord: Report<typeof getPointEntries> = {
  positioned: true,
  rows: ({ caller, input }) => sql`
    select t.id::text as id, t.id as position, e.at, split_part(t.reason, ':', 2) as type, t.remark,
      e.amount as change, e.balance_after as "pointsAfter"
    from entries e join transfers t on t.id = e.transfer_id
    where e.member_id = ${caller.memberId} and e.account = 'points'
      and ${matches("t.reason", input.type && `points:${input.type}`)}`,
  totals: {
    pointsIn: sql`sum(change) filter (where change > 0)`,
    pointsOut: sql`-sum(change) filter (where change < 0)`,
  },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("records.type"), text: (row) => t(`points.reasons.${row.type}`) },
    { title: t("records.remark"), text: (row) => row.remark },
    { title: t("points.points"), count: (row) => row.change },
    { title: t("points.after"), count: (row) => row.pointsAfter },
    { title: t("records.reference"), text: (row) => row.id },
  ],
};
