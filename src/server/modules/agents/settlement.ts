import { sql } from "kysely";
import { DIVIDEND_PERIODS, type TeamFigures } from "../../../protocol/agents/contract-terms";
import { latestOf, type Period, periodAt } from "../../periods";
import type { Services, Tx } from "../../services";
import { wakeTeams } from "../identity";
import { lockContracts } from "./contract-changes";
import { type Cadence, inForceAt, reckon, SALARY_CADENCES } from "./reckoning";

const CADENCES: readonly Cadence[] = [
  ...SALARY_CADENCES,
  ...DIVIDEND_PERIODS.map((period) => ({ kind: "dividend" as const, period })),
];

const markOf = ({ kind, period }: Cadence): string => `${kind}:${period}`;

type Settler = Pick<Services, "db" | "transact" | "clock" | "installation">;

interface Due extends Period {
  readonly cadence: Cadence;
}

/** After this commits, neither the play before `until` nor the contracts in force then can change. */
async function close(tx: Tx, from: Date, until: Date): Promise<void> {
  await lockContracts(tx);
  await sql`select close_until(${until})`.execute(tx.db);
  // A period with no play gets no statement, but its countdown ends all the same.
  const holders = await tx.db
    .selectFrom("contracts")
    .select("downline_id")
    .distinct()
    .where("starts_at", "<=", until)
    .where((where) => where("ends_at", "is", null).or("ends_at", ">", from))
    .execute();
  wakeTeams(
    tx,
    holders.map(({ downline_id }) => downline_id),
  );
}

/** The next closed period with both a contract and play. Quiet ones are passed over at no cost. */
async function nextDue(
  { db, installation }: Settler,
  cadence: Cadence,
  from: Date,
  closedUntil: Date,
): Promise<Due | undefined> {
  const { timeZone } = installation.settings;
  const horizon = periodAt(cadence.period, closedUntil, timeZone).start;
  if (from >= horizon) return undefined;

  const firstStart = sql<Date>`(
    select min(starts_at) from contracts
    where kind = ${cadence.kind} and period = ${cadence.period}
      and (ends_at is null or ends_at > ${from}))`;
  const play = await db
    .selectFrom("member_buckets")
    .select("at")
    .where("at", ">=", from)
    .where("at", ">=", firstStart)
    .where("at", "<", horizon)
    .orderBy("at")
    .limit(1)
    .executeTakeFirst();
  if (play) {
    const { start, end } = periodAt(cadence.period, play.at, timeZone);
    // After a change of time zone, the first period is what the last one left of it.
    return { cadence, start: latestOf(start, from), end };
  }

  await db
    .updateTable("settlement_marks")
    .set({ until: horizon })
    .where("name", "=", markOf(cadence))
    .where("until", "<", horizon)
    .execute();
  return undefined;
}

/** What was only carried in is no play, and waits for the next statement. */
function hasPlay({ kind }: Cadence, figures: TeamFigures): boolean {
  const { validBet, thinBet, wonBet, wins, bonuses, carriedIn } = figures;
  const own =
    kind === "dividend" ? [validBet, wins] : [validBet - carriedIn, carriedIn ? 0 : wonBet];
  return [...own, thinBet, bonuses].some((figure) => figure !== 0);
}

/** Whoever moves the mark writes the period's statements. Another node waits, and finds it moved. */
async function writeStatements(tx: Tx, due: Due): Promise<void> {
  const { cadence, start, end } = due;
  const moved = await tx.db
    .updateTable("settlement_marks")
    .set({ until: end })
    .where("name", "=", markOf(cadence))
    .where("until", "<=", start)
    .returning("name")
    .executeTakeFirst();
  if (!moved) return;

  const contracts = await inForceAt(tx.db, start)
    .where((where) => where.and({ ...cadence }))
    .execute();
  const rows = (await reckon(tx, contracts, due))
    .filter(({ arithmetic }) => hasPlay(cadence, arithmetic))
    .map(({ contract, ...rest }) => ({ id: contract.id, member: contract.downline_id, ...rest }));

  await sql`
    with written as (
      insert into statements
        (member_id, contract_id, kind, period_start, period_end, amount, arithmetic, shares)
      select member, id, ${cadence.kind}, ${start}, ${end},
        (arithmetic ->> 'amount')::bigint, arithmetic, shares
      from jsonb_to_recordset(${JSON.stringify(rows)}::text::jsonb)
        as r (id uuid, member uuid, arithmetic jsonb, shares jsonb)
      returning member_id, kind, period_start, period_end
    )
    insert into untraced_periods (kind, period_start, period_end, agent_ids)
    select kind, period_start, period_end, array_agg(member_id) from written group by 1, 2, 3
  `.execute(tx.db);
  wakeTeams(
    tx,
    contracts.map(({ downline_id }) => downline_id),
  );
}

function* drain<T>(queue: T[]): Generator<T> {
  while (queue.length > 0) yield* queue.splice(0, 1);
}

/**
 * Writes the statements of every period that has ended, oldest first, since a dividend carries into
 * the next one even when that has another length. Salaries come before the dividend that they lower.
 */
export async function settlePeriods(settler: Settler): Promise<void> {
  const { db, transact, clock, installation } = settler;
  const closedUntil = periodAt("realtime", clock.now(), installation.settings.timeZone).start;
  const marks = await db.selectFrom("settlement_marks").selectAll().execute();
  const untilOf = (name: string): Date =>
    marks.find((mark) => mark.name === name)?.until ?? closedUntil;
  if (untilOf("closed") < closedUntil)
    await transact((tx) => close(tx, untilOf("closed"), closedUntil));

  const queue: Due[] = [];
  async function enqueue(cadence: Cadence, from: Date): Promise<void> {
    const due = await nextDue(settler, cadence, from, closedUntil);
    if (due) queue.push(due);
    queue.sort(
      (a, b) =>
        Number(a.end) - Number(b.end) || CADENCES.indexOf(a.cadence) - CADENCES.indexOf(b.cadence),
    );
  }

  for (const cadence of CADENCES) await enqueue(cadence, untilOf(markOf(cadence)));
  for (const due of drain(queue)) {
    await transact((tx) => writeStatements(tx, due));
    await enqueue(due.cadence, due.end);
  }
}
