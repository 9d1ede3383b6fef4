import { sql } from "kysely";
import { UUID } from "../../../db/ids";
import type { Period } from "../../../periods";
import { clearDifferences, reportDifference } from "../../../providers/differences";
import type { BookedTransaction } from "../../../providers/kit";
import type { Tx } from "../../../services";

interface Pair {
  readonly reference: string;
  readonly memberId: string | null;
  readonly ours: number | null;
  readonly theirs: number | null;
  readonly note: string | null;
}

/**
 * Holds what stands of each bet and win in a provider's list, and of each of ours in a period, against
 * the other side. Answers with how many differ. It moves no money.
 */
export async function compareTransactions(
  tx: Tx,
  provider: string,
  { start, end }: Period,
  booked: readonly BookedTransaction[],
): Promise<number> {
  const newest = [...new Map(booked.map((one) => [one.transactionId, one])).values()];
  const { rows } = await sql<Pair>`
    with theirs as (
      select * from jsonb_to_recordset(${JSON.stringify(newest)}::text::jsonb)
        as t ("transactionId" text, amount bigint, "playerId" text, note text)
    ), known (reference) as (
      select "transactionId" from theirs
      union
      select transaction_id from vendor_transactions
      where provider = ${provider} and at >= ${start} and at < ${end} and kind in ('bet', 'win')
    )
    select k.reference,
      coalesce(v.member_id, (
        select member_id from provider_players
        where provider = ${provider} and player_id = case when t."playerId" ~ ${UUID.source}
          then t."playerId"::uuid end)) as "memberId",
      case when is_rolled_back(v, k.reference) then 0 else v.amount end as ours,
      -- One that reached us late was in an earlier list.
      coalesce(t.amount, d.theirs) as theirs,
      coalesce(t.note, d.note, v.kind || ' ' || v.vendor_round_id) as note
    from known k
    left join theirs t on t."transactionId" = k.reference
    left join vendor_transactions v on (v.provider, v.transaction_id) = (${provider}, k.reference)
    left join differences d on (d.provider, d.kind, d.reference) = (${provider}, 'transaction', k.reference)
    where v.stakeless is null or v.kind <> 'bet'`.execute(tx.db);

  const agrees = ({ ours, theirs }: Pair): boolean => (ours ?? 0) === (theirs ?? 0);
  const agreed = rows.filter(agrees).map(({ reference }) => reference);
  await clearDifferences(tx, provider, "transaction", agreed);
  for (const pair of rows.filter((row) => !agrees(row)))
    await reportDifference(tx, provider, { kind: "transaction", ...pair });
  return rows.length - agreed.length;
}
