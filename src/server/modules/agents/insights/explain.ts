import { grossOf, ratesOf } from "../../../../protocol/agents/contract-rules";
import { type Arithmetic, PPM, type Tier } from "../../../../protocol/agents/contract-terms";
import type { SalaryCause } from "../../../../protocol/agents/insight-calls";
import type { ContractKind } from "../../../../protocol/live/member-state";

/** A salary statement of one of the two ranges that are compared. */
export interface Weighed {
  readonly kind: ContractKind;
  /** 1 in the present range, and -1 in the earlier. */
  readonly sign: number;
  readonly arithmetic: Arithmetic;
  readonly tiers: readonly Tier[];
  /** Those held at the same time in the other range, if any were. */
  readonly otherTiers: readonly Tier[] | undefined;
}

/** The stakes of rounds that won, and the rest. A tier may have a rate for each. */
const SIDES = ["profit", "loss"] as const;
export type BySide = Record<(typeof SIDES)[number], number>;

const sumOf = <T>(items: readonly T[], of: (item: T) => number): number =>
  items.reduce((sum, item) => sum + of(item), 0);

const stakesOf = ({ arithmetic: { validBet, wonBet } }: Weighed): BySide => ({
  profit: wonBet,
  loss: validBet - wonBet,
});

/** What some statements staked on one side, and what that earns under the given terms. */
function earningOf(
  statements: readonly Weighed[],
  side: keyof BySide,
  termsOf: (statement: Weighed) => readonly Tier[] | undefined,
): { staked: number; earned: number } {
  function earnedBy(statement: Weighed): number {
    const tiers = termsOf(statement) ?? [];
    const { tier } = grossOf(statement.kind, tiers, statement.arithmetic);
    return (stakesOf(statement)[side] * ratesOf(tiers[tier ?? -1])[side]) / PPM;
  }
  return {
    staked: sumOf(statements, (statement) => stakesOf(statement)[side]),
    earned: sumOf(statements, earnedBy),
  };
}

export interface Explanation {
  /** Not yet rounded. */
  readonly parts: Record<Exclude<SalaryCause, "rounding">, number>;
  /** What one more minor unit of stake is worth in `volume`. */
  readonly worth: BySide;
}

/**
 * Goes from the earlier range's pay of one kind to the present one's a step at a time: the new
 * stakes at the old average rate, then the tiers that they reach under the old terms, then the new terms.
 */
export function explain(statements: readonly Weighed[]): Explanation {
  const shared = statements.filter(({ otherTiers }) => otherTiers);
  const [present, earlier] = [1, -1].map((side) => shared.filter(({ sign }) => sign === side));
  const change = (among: readonly Weighed[], of: (arithmetic: Arithmetic) => number): number =>
    sumOf(among, ({ sign, arithmetic }) => sign * of(arithmetic));

  const worth = { profit: 0, loss: 0 };
  const parts = {
    volume: 0,
    tier: 0,
    rate: 0,
    contract: change(statements, ({ amount }) => amount) - change(shared, ({ amount }) => amount),
    agents: -change(shared, ({ below }) => below),
    upline: -change(shared, ({ gross, allowed }) => gross - allowed),
  };
  for (const side of SIDES) {
    const before = earningOf(earlier ?? [], side, ({ tiers }) => tiers);
    const onOldTerms = earningOf(present ?? [], side, ({ otherTiers }) => otherTiers);
    const now = earningOf(present ?? [], side, ({ tiers }) => tiers);
    const usual = before.staked === 0 ? onOldTerms : before;
    worth[side] = usual.staked === 0 ? 0 : usual.earned / usual.staked;

    parts.volume += (now.staked - before.staked) * worth[side];
    parts.tier += onOldTerms.earned - now.staked * worth[side];
    parts.rate += now.earned - onOldTerms.earned;
  }
  return { parts, worth };
}
