import { type RawBuilder, sql } from "kysely";
import { arithmeticSchema } from "../../../../protocol/agents/contract-terms";
import {
  type getSalaryCauses,
  SALARY_CAUSES,
  type SalaryCause,
} from "../../../../protocol/agents/insight-calls";
import type { Db } from "../../../db/schema";
import { type Period, periodAt } from "../../../periods";
import { asMoments } from "../../../reports/report-rows";
import type { Report } from "../../../reports/serve-report";
import { branchOf, inTeamOf } from "../downlines";
import { SALARY_CADENCES } from "../reckoning";
import { playIn } from "../team-figures";
import { type Compared, readCompared } from "./compared";
import { type BySide, explain, type Weighed } from "./explain";

type Statement = Weighed & Period & { readonly singleBet: number | null; readonly counts: boolean };

async function readStatements(db: Db, agentId: string, compared: Compared): Promise<Statement[]> {
  const { present, earlier, earlierUntil } = compared;
  const contracts = await db
    .selectFrom("contracts")
    .selectAll()
    .where("downline_id", "=", agentId)
    .where("starts_at", "is not", null)
    .execute();
  const rows = await db
    .selectFrom("statements")
    .select(["kind", "contract_id", "period_start as start", "period_end as end", "arithmetic"])
    .where("member_id", "=", agentId)
    .where("kind", "in", ["realtime", "hourly", "daily"])
    .where("period_start", ">=", earlier.start)
    .where("period_start", "<", present.end)
    .orderBy("period_start")
    .execute();

  return rows.map(({ contract_id, arithmetic, ...row }) => {
    const { kind, start, end } = row;
    const sign = start < present.start ? -1 : 1;
    const otherMs = (+start + +end) / 2 - sign * (+present.start - +earlier.start);
    const own = contracts.find(({ id }) => id === contract_id);
    const other = contracts.find(
      (one) =>
        one.kind === kind &&
        Number(one.starts_at) <= otherMs &&
        otherMs < Number(one.ends_at ?? Infinity),
    );
    return {
      ...row,
      sign,
      arithmetic: arithmeticSchema.parse(arithmetic),
      tiers: own?.tiers ?? [],
      singleBet: own?.single_bet ?? null,
      otherTiers: other?.tiers,
      counts: sign > 0 || end <= (earlierUntil[kind] ?? end),
    };
  });
}

/**
 * What each branch's stakes add to `volume`, for one kind of salary. `earnings` holds whole hours, so
 * an hour of which only a part is compared is read from the five-minute totals.
 */
function branchVolumes(
  agentId: string,
  statements: readonly Statement[],
  worth: BySide,
  timeZone: string,
): RawBuilder<unknown>[] {
  const hours = new Map<number, Statement[]>();
  for (const statement of statements) {
    const hourMs = +periodAt("hourly", statement.start, timeZone).start;
    if (!hours.get(hourMs)?.push(statement)) hours.set(hourMs, [statement]);
  }
  const volumeOf = (sign: number, stakes: RawBuilder<unknown>) => sql`
    select id, sum(won) * ${sign * worth.profit}::float8 + sum(counted - won) * ${sign * worth.loss}::float8
    from (${stakes}) stakes (id, counted, won) group by id`;

  const whole = new Map([1, -1].map((sign) => [sign, [] as Date[]]));
  const inPart = [...hours].flatMap(([hourMs, all]) => {
    const shared = all.filter(({ counts, otherTiers }) => counts && otherTiers);
    const [first, last] = [shared.at(0), shared.at(-1)];
    if (!first || !last) return [];
    if (shared.length === all.length) {
      whole.get(first.sign)?.push(new Date(hourMs));
      return [];
    }
    return volumeOf(
      first.sign,
      sql`select ${branchOf(agentId)}, valid_bet, won_bet
        from (${playIn({ start: first.start, end: last.end }, first)}) play
        join members m on m.id = play.member_id where ${inTeamOf(agentId)}`,
    );
  });
  const traced = [...whole].map(([sign, starts]) =>
    volumeOf(
      sign,
      sql`select member_id, counted, won from earnings
        where agent_id = ${agentId} and parent_id = ${agentId}
          and at in (select unnest(${asMoments(starts)})) and kind = ${statements[0]?.kind ?? null}`,
    ),
  );
  return [...traced, ...inPart];
}

export const salaryCausesReport: Report<typeof getSalaryCauses> = {
  positioned: true,
  byDay: true,
  async rows(asked) {
    const { db, caller, range, settings } = asked;
    const statements = await readStatements(db, caller.memberId, await readCompared(asked));
    const parts = new Map<string, number>();
    const volumes: RawBuilder<unknown>[] = [];
    for (const cadence of SALARY_CADENCES) {
      const own = statements.filter(({ kind }) => kind === cadence.kind);
      const explained = explain(own.filter(({ counts }) => counts));
      for (const [cause, amount] of Object.entries(explained.parts))
        parts.set(cause, (parts.get(cause) ?? 0) + amount);
      volumes.push(...branchVolumes(caller.memberId, own, explained.worth, settings.timeZone));
    }
    const difference = statements.reduce(
      (sum, { counts, sign, arithmetic }) => sum + (counts ? sign * arithmetic.amount : 0),
      0,
    );

    return sql`
      with branches as (
        select id, sum(amount) as amount from (${sql.join(volumes, sql` union all `)}) v (id, amount)
        group by id
      ), parts as (
        select id::text, 'volume' as cause, shown_name(username) as branch, round(amount)::bigint as amount
        from branches join members using (id)
        union all
        -- Of the volume, that leaves what has not been traced to a branch.
        select key, key, null, round(value::float8
          - case key when 'volume' then (select coalesce(sum(amount), 0) from branches) else 0 end)::bigint
        from jsonb_each_text(${JSON.stringify(Object.fromEntries(parts))}::text::jsonb)
      )
      select *, ${range.start}::timestamptz as at, row_number() over (order by abs(amount), id) as position
      from (
        select * from parts
        union all
        select 'rounding', 'rounding', null, (${difference}::bigint - sum(amount))::bigint from parts
      ) causes where amount <> 0`;
  },
  totals: {
    ...(Object.fromEntries(
      SALARY_CAUSES.map((cause) => [cause, sql`sum(amount) filter (where cause = ${cause})`]),
    ) as Record<SalaryCause, RawBuilder<unknown>>),
    difference: sql`sum(amount)`,
  },
  columns: (t) => [
    { title: t("trend.cause"), text: (row) => t(`trend.causes.${row.cause}`) },
    { title: t("trend.branch"), text: (row) => row.branch },
    { title: t("trend.difference"), money: (row) => row.amount },
  ],
};
