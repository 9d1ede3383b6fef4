import * as z from "zod/mini";
import { share } from "./stake";

export const TICKETS = 100;
export const PICK_RETURN_PERCENT = 96;

export const OUTCOMES = ["A", "B", "C", "D"] as const;
export type PickOutcome = (typeof OUTCOMES)[number];

/** How many of the tickets each outcome holds. They are numbered in the order of `OUTCOMES`. */
export const CHANCES: Readonly<Record<PickOutcome, number>> = { A: 48, B: 30, C: 16, D: 6 };

export const pickBet = z.object({ engine: z.literal("pick"), outcome: z.enum(OUTCOMES) });
export type PickBet = z.output<typeof pickBet>;

const HOLDERS = OUTCOMES.flatMap((outcome) => Array<PickOutcome>(CHANCES[outcome]).fill(outcome));

export function firstTicketOf(outcome: PickOutcome): number {
  return HOLDERS.indexOf(outcome);
}

export function holderOf(ticket: number): PickOutcome | undefined {
  return HOLDERS[ticket];
}

/** What a win returns, stake included. */
export function pickPrize({ outcome }: PickBet, stake: number): number {
  return share(stake, PICK_RETURN_PERCENT, CHANCES[outcome]);
}

export function pickPayout(bet: PickBet, stake: number, ticket: number): number {
  return holderOf(ticket) === bet.outcome ? pickPrize(bet, stake) : 0;
}
