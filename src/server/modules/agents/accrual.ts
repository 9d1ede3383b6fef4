import { sql } from "kysely";
import type { ContractKind } from "../../../protocol/live/member-state";
import type { Accrual } from "../../../protocol/agents/team-topic";
import { latestOf, type Period, periodAt } from "../../periods";
import type { Tx } from "../../services";
import { getMember } from "../identity";
import { heldContract } from "./contract-changes";
import type { Amounts } from "./dividend-figures";
import { inTeamOf } from "./downlines";
import { type Cadence, inForceAt, reckon, type Reckoning, SALARY_CADENCES } from "./reckoning";
import { type ContractRow, termsOf } from "./tables";
import { NO_FIGURES, playIn } from "./team-figures";

const MAX_EARNERS = 5;
const NOTHING_EARNED = { ...NO_FIGURES, tier: null, gross: 0, allowed: 0, below: 0, amount: 0 };

export type Moment = Pick<Tx, "db" | "settings" | "now">;

/** The present period, or what is left of it after a change of time zone. */
async function runningPeriod({ db, now, settings }: Moment, cadence: Cadence): Promise<Period> {
  const { start, end } = periodAt(cadence.period, now, settings.timeZone);
  const mark = await db
    .selectFrom("settlement_marks")
    .select("until")
    .where("name", "=", `${cadence.kind}:${cadence.period}`)
    .where("until", "<", end)
    .executeTakeFirst();
  return { start: latestOf(start, mark?.until ?? start), end };
}

/** Reckons only the contracts that can bear on a member's: the uplines', theirs beside, and their own. */
async function reckonAround(
  moment: Moment,
  memberId: string,
  { kind, period: length }: Cadence,
  period: Period,
): Promise<Reckoning[]> {
  const line = [...(await getMember(moment.db, memberId)).ancestors, memberId];
  const related = await inForceAt(moment.db, period.start)
    .where((where) => where.and({ kind, period: length }))
    .where((where) => where.or([where("upline_id", "in", line), where("downline_id", "in", line)]))
    .execute();
  const salaries = kind === "dividend" ? await accruedSalaries(moment, memberId) : undefined;
  return reckon(moment, related, period, salaries);
}

/** The salaries that have no statement yet, and will lower the dividend once they do. */
async function accruedSalaries(moment: Moment, memberId: string): Promise<Amounts> {
  const accrued = new Map<string, number>();
  for (const cadence of SALARY_CADENCES) {
    const period = await runningPeriod(moment, cadence);
    for (const { contract, arithmetic } of await reckonAround(moment, memberId, cadence, period)) {
      const id = contract.downline_id;
      accrued.set(id, (accrued.get(id) ?? 0) + arithmetic.allowed);
    }
  }
  return accrued;
}

async function readEarners({ db }: Moment, contract: ContractRow, period: Period) {
  const added = contract.kind === "dividend" ? sql`stake - payout - bonus` : sql`valid_bet`;
  const { rows } = await sql<Accrual["earners"][number]>`
    select m.id, shown_name(m.username) as name, (${added})::bigint as amount
    from (${playIn(period, { kind: contract.kind, singleBet: contract.single_bet })}) play join members m on m.id = play.member_id
    where ${inTeamOf(contract.downline_id)} and ${added} > 0
    order by amount desc, m.id limit ${MAX_EARNERS}`.execute(db);
  return rows;
}

async function readPaid({ db, now, settings }: Moment, { downline_id, kind }: ContractRow) {
  const own = db
    .selectFrom("statements")
    .where((where) => where.and({ member_id: downline_id, kind }));
  const { paidToday } = await own
    .select(sql<number>`coalesce(sum(amount), 0)::bigint`.as("paidToday"))
    .where("period_start", ">=", periodAt("daily", now, settings.timeZone).start)
    .executeTakeFirstOrThrow();
  const last = await own
    .select(["id", "amount", "period_end"])
    .orderBy("period_start", "desc")
    .limit(1)
    .executeTakeFirst();
  return {
    paidToday,
    last: last
      ? { id: last.id, amount: last.amount, periodEnd: last.period_end.toISOString() }
      : null,
  };
}

/** What a member would be paid if the present period closed now, or null with no such contract. */
export async function readAccrual(
  moment: Moment,
  memberId: string,
  kind: ContractKind,
): Promise<Accrual | null> {
  const { db, now } = moment;
  const running = await inForceAt(db, now)
    .where((where) => where.and({ downline_id: memberId, kind }))
    .executeTakeFirst();
  const contract = running ?? (await heldContract(db, memberId, kind));
  if (!contract?.starts_at) return null;

  const period = await runningPeriod(moment, contract);
  const reckoned = running ? await reckonAround(moment, memberId, running, period) : [];

  return {
    ...(reckoned.find((one) => one.contract.id === contract.id)?.arithmetic ?? NOTHING_EARNED),
    kind,
    ...termsOf(contract),
    periodStart: period.start.toISOString(),
    periodEnd: period.end.toISOString(),
    startsAt: running ? null : contract.starts_at.toISOString(),
    earners: running ? await readEarners(moment, running, period) : [],
    ...(await readPaid(moment, contract)),
  };
}
