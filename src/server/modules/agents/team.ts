import { sql } from "kysely";
import {
  type Activity,
  NO_TEAM,
  type Team,
  TEAM_ACTIVITY_LIMIT,
} from "../../../protocol/agents/team-topic";
import type { Db } from "../../db/schema";
import { DAY_MS, periodAt } from "../../periods";
import { readingOf, type Services } from "../../services";
import { type Moment, readAccrual } from "./accrual";
import { inTeamOf, IS_ONLINE, isReal } from "./downlines";
import { moneyByMember } from "./team-money";

const BET_WINDOW_MS = 60 * 60_000;

async function readDay({ db, now, settings }: Moment, agentId: string) {
  const today = periodAt("daily", now, settings.timeZone);
  const { rows } = await sql<Pick<Team, "size" | "online" | "today">>`
    select count(*) as size, count(*) filter (where ${IS_ONLINE}) as online,
      json_build_object(
        'deposits', coalesce(sum(deposits), 0),
        'validBet', coalesce(sum("validBet"), 0),
        'profit', coalesce(sum(profit), 0),
        'activeMembers', count(*) filter (where "validBet" >= ${settings.activeMemberBet}),
        'newMembers', count(*) filter (where m.created_at >= ${today.start})
      ) as today
    from members m left join ${moneyByMember(agentId, today)} money on money.member_id = m.id
    where ${inTeamOf(agentId)} and ${isReal(settings)}`.execute(db);
  return rows[0];
}

/** The newest of each kind, so that a stream of bets never pushes the deposits out. */
async function readActivity({ db, now, settings }: Moment, agentId: string): Promise<Activity[]> {
  const since = (windowMs: number): Date => new Date(now.getTime() - windowMs);
  const newest = sql`and ${inTeamOf(agentId)} and ${isReal(settings)}
    order by at desc limit ${TEAM_ACTIVITY_LIMIT}`;

  const { rows } = await sql<{ item: Activity }>`
    select json_strip_nulls(json_build_object(
      'id', id, 'kind', kind, 'username', shown_name(username),
      'amount', amount, 'payout', payout, 'at', iso_time(at))) as item
    from (
      (select r.id, 'bet' as kind, username, stake as amount, payout, settled_at as at
        from rounds r join members m on m.id = r.member_id
        where settled_at > ${since(BET_WINDOW_MS)} ${newest})
      union all
      (select d.id, 'deposit', username, amount, null, closed_at as at
        from deposits d join members m on m.id = d.member_id
        where status = 'credited' and closed_at > ${since(DAY_MS)} ${newest})
      union all
      (select id, 'registration', username, 0, null, created_at as at
        from members m where created_at > ${since(7 * DAY_MS)} ${newest})
    ) feed
    order by at desc, id`.execute(db);
  return rows.map(({ item }) => item);
}

/** The `team` topic. */
export async function readTeam(services: Services, agentId: string): Promise<Team> {
  const moment = readingOf(services);
  if (!moment.settings.whitelabel.AGENTPOLICY3) return NO_TEAM;
  return {
    ...NO_TEAM,
    ...(await readDay(moment, agentId)),
    activity: await readActivity(moment, agentId),
    // Last, so that the figure which an agent watches is the freshest.
    salary: await readAccrual(moment, agentId, "realtime"),
    clockOffsetMs: services.installation.clockOffsetMs,
  };
}

/** A page that polls is open, which is what uplines see as online. */
export async function noteSeen(db: Db, loginId: string): Promise<void> {
  await sql`update logins set seen_at = now()
    where id = ${loginId} and (seen_at is null or seen_at < now() - interval '30 seconds')`.execute(
    db,
  );
}
