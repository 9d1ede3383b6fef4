import { grossOf } from "../../../protocol/agents/contract-rules";
import type {
  Arithmetic,
  PeriodLength,
  TeamFigures,
} from "../../../protocol/agents/contract-terms";
import type { ContractKind } from "../../../protocol/live/member-state";
import type { Db } from "../../db/schema";
import type { Reading } from "../../services";
import type { Amounts } from "./dividend-figures";
import type { Period } from "../../periods";
import type { ContractRow } from "./tables";
import { NO_FIGURES, readTeamFigures } from "./team-figures";

/** The contracts that settle together. A downline's is always its upline's. */
export interface Cadence {
  readonly kind: ContractKind;
  readonly period: PeriodLength;
}

export const SALARY_CADENCES: readonly Cadence[] = (["realtime", "hourly", "daily"] as const).map(
  (kind) => ({ kind, period: kind }),
);

export interface Reckoning {
  readonly contract: ContractRow;
  readonly arithmetic: Arithmetic;
  /** What each contracted agent directly below is allowed, by member id. */
  readonly shares: Record<string, number>;
}

export function inForceAt(db: Db, at: Date) {
  return db
    .selectFrom("contracts")
    .selectAll()
    .where("starts_at", "<=", at)
    .where((where) => where.or([where("ends_at", "is", null), where("ends_at", ">", at)]));
}

/**
 * Shares each top agent's gross out down its tree. Where those below add up to more than an agent
 * is allowed, they split that pro rata. So a tree never costs more than its top agent's gross.
 */
function shareOut(
  contracts: readonly ContractRow[],
  figuresByAgent: ReadonlyMap<string, TeamFigures>,
): Reckoning[] {
  const earners = contracts.map((contract) => {
    const figures = figuresByAgent.get(contract.downline_id) ?? NO_FIGURES;
    return { contract, figures, ...grossOf(contract.kind, contract.tiers, figures) };
  });
  const byUpline = new Map<string | null, typeof earners>();
  for (const earner of earners) {
    const { upline_id } = earner.contract;
    if (!byUpline.get(upline_id)?.push(earner)) byUpline.set(upline_id, [earner]);
  }

  function descend(earner: (typeof earners)[number], allowed: number): Reckoning[] {
    const { contract, figures, tier, gross } = earner;
    const directs = byUpline.get(contract.downline_id) ?? [];
    const asked = directs.reduce((sum, direct) => sum + direct.gross, 0);
    const below = Math.min(asked, allowed);
    const shareOf = (direct: typeof earner): number =>
      asked === 0 ? 0 : Number((BigInt(direct.gross) * BigInt(below)) / BigInt(asked));

    const arithmetic = { ...figures, tier, gross, allowed, below, amount: allowed - below };
    const shares = directs
      .map((direct) => [direct.contract.downline_id, shareOf(direct)] as const)
      .filter(([, share]) => share > 0);
    return [
      { contract, arithmetic, shares: Object.fromEntries(shares) },
      ...directs.flatMap((direct) => descend(direct, shareOf(direct))),
    ];
  }
  return (byUpline.get(null) ?? []).flatMap((top) => descend(top, top.gross));
}

/** What contracts of one cadence earn in a period. Payments and accrued figures both come from here. */
export async function reckon(
  reading: Reading,
  contracts: readonly ContractRow[],
  period: Period,
  accruedSalaries?: Amounts,
): Promise<Reckoning[]> {
  const figures = new Map<string, TeamFigures>();
  for (const [singleBet, { kind }] of new Map(contracts.map((one) => [one.single_bet, one]))) {
    const agentIds = contracts
      .filter(({ single_bet }) => single_bet === singleBet)
      .map(({ downline_id }) => downline_id);
    const read = await readTeamFigures(
      reading,
      agentIds,
      { kind, singleBet },
      period,
      accruedSalaries,
    );
    for (const [id, team] of read) figures.set(id, team);
  }
  return shareOut(contracts, figures);
}
