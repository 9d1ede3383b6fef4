import { sql } from "kysely";
import type { getBets } from "../../../protocol/records/calls";
import type { Providers } from "../../providers/provider";
import { matches } from "../../reports/report-rows";
import type { Report } from "../../reports/serve-report";

const withReplays = (providers: Providers): string[] =>
  [...providers].filter(([, { replayUrl }]) => replayUrl).map(([name]) => name);

/** Rounds by the time of their first bet. An open round's stake counts, as it does in the ledger. */
export const roundsOf = (
  providers: Providers,
  memberId: string,
  input: { readonly gameType?: string; readonly status?: string },
  language: string,
) => sql`
    select
      r.id, r.created_at as at, r.vendor_round_id as "roundId",
      coalesce(g.names ->> ${language}, g.name) as game, coalesce(v.name, g.vendor) as vendor,
      outcome.status, case when r.stake = 0 then r.stakeless end as stakeless,
      r.provider = any(${withReplays(providers)}::text[]) and r.stakeless is distinct from 'prize' as "hasReplay",
      r.stake, coalesce(r.payout, 0) as payout,
      coalesce(r.payout, 0) - r.stake as net
    from rounds r
    join games g on g.node_id = r.node_id
    left join vendors v on v.code = g.vendor
    cross join lateral (
      select case
        when r.stake = 0 and coalesce(r.payout, 0) = 0 and r.stakeless is null then 'cancelled'
        when r.settled_at is null then 'open'
        when r.payout > r.stake then 'won'
        when r.payout = r.stake then 'even'
        else 'lost'
      end as status
    ) outcome
    where r.member_id = ${memberId}
      and ${matches("g.game_type", input.gameType)} and ${matches("outcome.status", input.status)}`;

export const bettingRecord = (providers: Providers): Report<typeof getBets> => ({
  rows: ({ caller, input, language }) => roundsOf(providers, caller.memberId, input, language),
  totals: { stake: sql`sum(stake)`, payout: sql`sum(payout)`, net: sql`sum(net)` },
  columns: (t) => [
    { title: t("records.time"), time: (row) => row.at },
    { title: t("games.game"), text: (row) => row.game },
    { title: t("games.vendor"), text: (row) => row.vendor },
    { title: t("records.status"), text: (row) => t(`records.rounds.${row.status}`) },
    { title: t("records.stake"), money: (row) => row.stake },
    { title: t("records.payout"), money: (row) => row.payout },
    { title: t("records.result"), money: (row) => row.net },
    { title: t("records.round"), text: (row) => row.roundId },
  ],
});
