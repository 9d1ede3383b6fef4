import { sql } from "kysely";
import type { ResponseOf } from "../../../protocol/call";
import { toPercent } from "../../../protocol/money/percent";
import * as calls from "../../../protocol/office/report-calls";
import { MAX_RECORD_MONTHS } from "../../../protocol/protection/settings";
import type { ReportCall } from "../../../protocol/report";
import type { Settings } from "../../../protocol/settings";
import type { Hint } from "../../cluster/wakeups";
import { Download } from "../../http/download";
import type { Module } from "../../module";
import { type CsvColumn, csvStream } from "../../reports/csv";
import { type Report, serveReport } from "../../reports/serve-report";
import { type Reading, readingOf } from "../../services";
import { officeTranslator } from "../../translate";
import { ledgerDays, MONEY_FIGURES } from "./ledger-days";

type Liability = ResponseOf<typeof calls.getLiability>;

/** A trial account's money is not real. */
const isReal = ({ trialTypes }: Settings) =>
  sql`member_id not in (select id from members where type = any(${trialTypes}::integer[]))`;

const sumsOf = <Name extends string>(names: readonly Name[]) =>
  Object.fromEntries(names.map((name) => [name, sql`sum(${sql.id(name)})`])) as Record<
    Name,
    ReturnType<typeof sql>
  >;

type MoneyName = (typeof calls.FINANCE_FIGURES | typeof calls.OWED_FIGURES)[number] | "total";

const moneyColumns = <Name extends MoneyName>(
  names: readonly Name[],
  t: ReturnType<typeof officeTranslator>,
): CsvColumn<Record<Name, number>>[] =>
  names.map((name) => ({ title: t(`reports.${name}`), money: (row) => row[name] }));

const FIGURES = {
  ...MONEY_FIGURES,
  bonuses: [1, "bonus", "bonusReturn", "pointsConverted"],
  agentPay: [1, "salary", "dividend"],
} as const;

const finance: Report<typeof calls.getFinance> = {
  months: MAX_RECORD_MONTHS,
  rows({ range, settings }) {
    const entries = sql`select * from member_entries where ${isReal(settings)}`;
    return sql`
      select *, stakes - wins - bonuses - "agentPay" as "netRevenue"
      from (${ledgerDays(entries, FIGURES, range, settings.timeZone)}) days`;
  },
  totals: sumsOf(calls.FINANCE_FIGURES),
  columns: (t, language) => [
    { title: t("records.day"), text: (row) => row.day },
    ...moneyColumns(calls.FINANCE_FIGURES, officeTranslator(language)),
  ],
};

const percentOf = (ppm: number | null): string | null => (ppm === null ? null : toPercent(ppm));

const gameReturns: Report<typeof calls.getGameReturns> = {
  months: MAX_RECORD_MONTHS,
  rows: ({ range, settings }) => sql`
    select node_id as id, at, g.name, g.vendor, rounds, stakes, wins, g.return_ppm as "statedPpm",
      round(wins * 1e6 / nullif(stakes, 0)) as "actualPpm"
    from (
      select node_id, max(settled_at) as at, count(*) as rounds, sum(stake) as stakes, sum(payout) as wins
      from rounds
      where settled_at >= ${range.start} and settled_at < ${range.end} and stake + payout > 0
        and ${isReal(settings)}
      group by node_id
    ) played join games g using (node_id)`,
  totals: sumsOf(["rounds", "stakes", "wins"]),
  columns(_t, language) {
    const t = officeTranslator(language);
    return [
      { title: t("reports.game"), text: (row) => row.name },
      { title: t("fields.vendor"), text: (row) => row.vendor },
      { title: t("reports.rounds"), count: (row) => row.rounds },
      ...moneyColumns(["stakes", "wins"], t),
      { title: `${t("reports.actualPpm")} (%)`, text: (row) => percentOf(row.actualPpm) },
      { title: `${t("reports.statedPpm")} (%)`, text: (row) => percentOf(row.statedPpm) },
    ];
  },
};

/** One statement, so that a bet is either in a balance or among the stakes. */
async function readLiability({ db, now, settings }: Reading): Promise<Liability> {
  const { rows } = await sql<Omit<Liability, "asOf">>`
    select *, cash + bonus + held + "openStakes" as total from (
      select
        coalesce(sum(amount) filter (where is_own_purse(account)), 0)::bigint as cash,
        coalesce(sum(amount) filter (where bonus_in(account) is not null), 0)::bigint as bonus,
        coalesce(sum(amount) filter (where account = 'held'), 0)::bigint as held,
        (select coalesce(sum(stake), 0)::bigint from rounds
          where settled_at is null and ${isReal(settings)}) as "openStakes"
      from balances where ${isReal(settings)}
    ) owed`.execute(db);
  const [owed] = rows as [(typeof rows)[number]];
  return { ...owed, asOf: now.toISOString() };
}

export const houseReportsModule: Module = (context) => {
  const { serve, wakeups, installation } = context;
  /** Has every movement of money announced to the office for a while. */
  const watch = (): void => wakeups.send(new Set<Hint>(["inspect:books"]));
  const watched = <C extends ReportCall>(report: Report<C>): Report<C> => ({
    ...report,
    rows(asked) {
      watch();
      return report.rows(asked);
    },
  });

  serveReport(context, calls.getFinance, watched(finance));
  serveReport(context, calls.getGameReturns, watched(gameReturns));
  serve(calls.getLiability, async ({ input, services }) => {
    watch();
    const owed = await readLiability(readingOf(services));
    if (input.format !== "csv") return owed;
    const t = officeTranslator(input.language);
    const columns: CsvColumn<Liability>[] = [
      { title: t("fields.at"), time: ({ asOf }) => asOf },
      ...moneyColumns([...calls.OWED_FIGURES, "total"], t),
    ];
    return new Download(
      "liability.csv",
      "text/csv; charset=utf-8",
      csvStream(columns, [[owed]], installation.settings),
    );
  });
};
