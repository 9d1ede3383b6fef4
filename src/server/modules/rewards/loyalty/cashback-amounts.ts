import { sql } from "kysely";
import { PPM } from "../../../../protocol/agents/contract-terms";
import { shareOf } from "../../../../protocol/rewards/prizes";
import type { Period } from "../../../periods";
import type { Reading } from "../../../services";
import { readDoubtfulLosses } from "../../play";
import { ratesAt } from "./vip";

interface Play {
  readonly memberId: string;
  /** The member's uplines from the top down, and last the member. Each heads a branch. */
  readonly line: readonly string[];
  readonly rank: number;
  /** Stakes less wins. */
  readonly loss: number;
  readonly bonus: number;
  readonly edge: number;
  readonly spare: number;
  /** The highest of the tree's, in this period. */
  readonly dividendPpm: number;
}

export interface Cashback {
  readonly memberId: string;
  /** Stakes less wins and bonuses. */
  readonly netLoss: number;
  /** What the rate and the maximum give. */
  readonly asked: number;
  readonly amount: number;
}

type Claim = Play & Omit<Cashback, "amount">;

async function readClaims(
  { db, settings }: Reading,
  { start, end }: Period,
  among = sql`true`,
): Promise<Claim[]> {
  const { rows } = await sql<Play>`
    select m.id as "memberId", to_jsonb(m.ancestors || m.id) as line, m.vip_rank as rank,
      sum(stake - payout)::bigint as loss, sum(bonus)::bigint as bonus,
      sum(edge)::bigint as edge, greatest(sum(spare), 0)::bigint as spare,
      (
        select coalesce(max(top_rate_ppm), 0) from contracts
        where upline_id is null and downline_id = coalesce(m.ancestors[1], m.id)
          and kind = 'dividend' and starts_at < ${end} and (ends_at is null or ends_at > ${start})
      ) as "dividendPpm"
    from member_days d join members m on m.id = d.member_id
    where at >= ${start} and at < ${end} and ${among}
    group by m.id having sum(stake) <> 0 or sum(payout) <> 0`.execute(db);

  return rows.map((play) => {
    const netLoss = Math.max(play.loss - play.bonus, 0);
    const share = shareOf(netLoss, ratesAt(settings, play.rank).cashbackRatePpm);
    return { ...play, netLoss, asked: Math.min(share, settings.maxCashback) };
  });
}

/**
 * A member is always paid as much as the edge of their own stakes has to spare. More must be backed
 * in every branch that they belong to: by what its other members spare, and by half of what the
 * dividend leaves of its sure loss beyond the edge. Those who ask for more share that pro rata.
 */
async function limit(reading: Reading, period: Period, claims: Claim[]): Promise<Cashback[]> {
  const beyondSpare = ({ asked, spare }: Claim): number => Math.max(asked - spare, 0);
  const branches = new Map<string, { wanted: number; spared: number; beyondEdge: number }>();
  for (const claim of claims) {
    for (const headId of claim.line) {
      const branch = branches.get(headId) ?? { wanted: 0, spared: 0, beyondEdge: 0 };
      branch.wanted += beyondSpare(claim);
      branch.spared += Math.max(claim.spare - claim.asked, 0);
      branch.beyondEdge += claim.loss - claim.edge;
      branches.set(headId, branch);
    }
  }
  const short = [...branches].filter(([, { wanted, spared }]) => wanted > spared);
  const headIds = short.filter(([, { beyondEdge }]) => beyondEdge > 0).map(([id]) => id);
  const doubtful = await readDoubtfulLosses(reading, headIds, period);
  const shortBranches = new Map(short);

  return claims.map((claim) => {
    const more = beyondSpare(claim);
    const backed = claim.line.map((headId) => {
      const branch = shortBranches.get(headId);
      if (!branch) return more;
      const sureLoss = Math.max(branch.beyondEdge - (doubtful.get(headId) ?? 0), 0);
      const pool = branch.spared + shareOf(sureLoss, Math.floor((PPM - claim.dividendPpm) / 2));
      return Number((BigInt(more) * BigInt(pool)) / BigInt(branch.wanted));
    });
    return { ...claim, amount: claim.asked - more + Math.min(more, ...backed) };
  });
}

/** Everyone's who played in the period. */
export async function cashbackOfAll(reading: Reading, period: Period): Promise<Cashback[]> {
  return limit(reading, period, await readClaims(reading, period));
}

export async function cashbackOf(
  reading: Reading,
  period: Period,
  memberId: string,
): Promise<Cashback | undefined> {
  const [own] = await readClaims(reading, period, sql`m.id = ${memberId}`);
  if (!own || own.asked <= own.spare) return own && { ...own, amount: own.asked };

  const [topId] = own.line;
  const ofTree = sql`(m.id = ${topId} or m.ancestors @> array[${topId}::uuid])`;
  const tree = await limit(reading, period, await readClaims(reading, period, ofTree));
  return tree.find((one) => one.memberId === memberId);
}
