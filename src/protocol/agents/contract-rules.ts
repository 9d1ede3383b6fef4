import { PPM, type TeamFigures, type Terms, type Tier } from "./contract-terms";
import type { ContractKind } from "../live/member-state";

export const MEASURES = ["validBet", "activeMembers", "netLoss"] as const;
export type Measure = (typeof MEASURES)[number];
type Measures = Readonly<Record<Measure, number>>;

export function thresholdsOf(tier: Tier): Measures {
  const { minValidBet, minActiveMembers, minNetLoss = 0 } = tier;
  return { validBet: minValidBet, activeMembers: minActiveMembers, netLoss: minNetLoss };
}

/** With no tier, nothing is earned. */
export function ratesOf(tier: Tier | undefined): { profit: number; loss: number } {
  const plain = tier?.ratePpm ?? 0;
  return { profit: tier?.profitRatePpm ?? plain, loss: tier?.lossRatePpm ?? plain };
}

/** A threshold of zero asks for nothing, so a team that won still meets it. */
function reaches(figures: Measures, tier: Tier): boolean {
  const needed = thresholdsOf(tier);
  return MEASURES.every((measure) => Math.max(figures[measure], 0) >= needed[measure]);
}

/** The highest tier whose thresholds all hold applies to the whole amount, rounded down once. */
export function grossOf(
  kind: ContractKind,
  tiers: readonly Tier[],
  figures: TeamFigures,
): { tier: number | null; gross: number } {
  const tier = tiers.findLastIndex((candidate) => reaches(figures, candidate));
  const { profit, loss } = ratesOf(tiers[tier]);
  const { validBet, wonBet, netLoss } = figures;
  const parts =
    kind === "dividend"
      ? BigInt(Math.max(netLoss, 0)) * BigInt(loss)
      : BigInt(wonBet) * BigInt(profit) + BigInt(validBet - wonBet) * BigInt(loss);
  // Resettlements can leave a salary's figures below zero.
  const isShort = parts < 0 || (kind !== "dividend" && validBet < 0);
  return { tier: tier < 0 ? null : tier, gross: isShort ? 0 : Number(parts / BigInt(PPM)) };
}

export interface TierFault {
  readonly code: "tiers_overlap" | "tiers_unordered" | "rate_above_own";
  readonly index: number;
}

/** Each tier must raise at least one threshold of the tier before it, and lower none. */
export function faultInOrder(tiers: readonly Tier[]): TierFault | undefined {
  const thresholds = tiers.map(thresholdsOf);
  for (const [index, these] of thresholds.entries()) {
    const before = thresholds[index - 1];
    if (!before) continue;
    if (MEASURES.some((measure) => these[measure] < before[measure]))
      return { code: "tiers_unordered", index };
    if (MEASURES.every((measure) => these[measure] === before[measure]))
      return { code: "tiers_overlap", index };
  }
  return undefined;
}

/** What an upline earns at the thresholds of a tier that it offers. */
export function ceilingFor(own: readonly Tier[], offered: Tier): ReturnType<typeof ratesOf> {
  return ratesOf(own.findLast((tier) => reaches(thresholdsOf(offered), tier)));
}

export function faultInRates(
  own: readonly Tier[],
  offered: readonly Tier[],
): TierFault | undefined {
  const index = offered.findIndex((tier) => {
    const [asked, most] = [ratesOf(tier), ceilingFor(own, tier)];
    return asked.profit > most.profit || asked.loss > most.loss;
  });
  return index < 0 ? undefined : { code: "rate_above_own", index };
}

/** Whether an upline on these terms can keep a downline on those. */
export function covers(own: Terms, downline: Terms): boolean {
  return (
    own.period === downline.period &&
    (own.singleBet ?? Infinity) >= (downline.singleBet ?? Infinity) &&
    faultInRates(own.tiers, downline.tiers) === undefined
  );
}

export function topRateOf(tiers: readonly Tier[]): number {
  return Math.max(0, ...tiers.map(ratesOf).flatMap(({ profit, loss }) => [profit, loss]));
}

/** The most that one agent's salaries can take of a stake: the highest rate of each kind, added up. */
export function salaryRateOf(
  contracts: readonly { kind: string; tiers: readonly Tier[] }[],
): number {
  const highest = new Map<string, number>();
  for (const { kind, tiers } of contracts.filter(({ kind }) => kind !== "dividend"))
    highest.set(kind, Math.max(highest.get(kind) ?? 0, topRateOf(tiers)));
  return [...highest.values()].reduce((sum, rate) => sum + rate, 0);
}
