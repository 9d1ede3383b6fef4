import { type RawBuilder, sql } from "kysely";
import { type getQuietPlayers, USUAL_PLAY_DAYS } from "../../../../protocol/agents/insight-calls";
import { DAY_MS } from "../../../periods";
import type { Report } from "../../../reports/serve-report";
import { mayBeInvited } from "../../protection";
import { inTeamOf, isReal } from "../downlines";

/** Joins `members m` to `last_bet_at`, which is null for one who has made no valid bet. */
export const LAST_BET = sql`left join lateral (
  select last_bet_at from member_days
  where member_id = m.id and last_bet_at is not null order by at desc limit 1
) last on true`;

/** Holds for one who has not played for so many days, and may be invited to. */
export function isQuiet(days: number, now: Date): RawBuilder<boolean> {
  const activeAt = sql<Date>`coalesce(last_bet_at, m.created_at)`;
  return sql`(${activeAt} < ${new Date(+now - days * DAY_MS)} and ${mayBeInvited(activeAt, now)})`;
}

export const quietReport: Report<typeof getQuietPlayers> = {
  positioned: true,
  rows: ({ caller, input, now, range, settings }) => sql`
    select m.id, ${range.start}::timestamptz as at, shown_name(m.username) as name,
      shown_name(up.username) as upline, iso_time(m.created_at) as "joinedAt",
      iso_time(last_bet_at) as "lastBetAt", "usualBet", "daysPlayed",
      row_number() over (order by "usualBet", m.created_at, m.id) as position
    from members m join members up on up.id = m.upline_id ${LAST_BET},
      lateral (
        select coalesce(sum(stake), 0)::bigint as "usualBet", count(d.last_bet_at) as "daysPlayed"
        from member_days d
        where member_id = m.id and at > last.last_bet_at - ${USUAL_PLAY_DAYS} * interval '24 hours'
      ) usual
    where ${inTeamOf(caller.memberId)} and ${isReal(settings)} and ${isQuiet(input.days, now)}
      and ${
        input.group === "lapsed"
          ? sql`last_bet_at is not null`
          : sql`last_bet_at is null and m.type <> all(${settings.agentTypes}::int[])`
      }`,
  totals: { members: sql`count(*)`, usualBet: sql`sum("usualBet")` },
  columns: (t) => [
    { title: t("team.member"), text: (row) => row.name },
    { title: t("team.upline"), text: (row) => row.upline },
    { title: t("team.joined"), time: (row) => row.joinedAt },
    { title: t("quiet.lastBet"), time: (row) => row.lastBetAt },
    { title: t("quiet.usualBet"), money: (row) => row.usualBet },
    { title: t("quiet.daysPlayed"), count: (row) => row.daysPlayed },
  ],
};
