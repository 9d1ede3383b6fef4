import * as z from "zod/mini";
import { share } from "./stake";

/** Two ten-sided dice give the tens and the units of a roll from 0 to 99. */
export const ROLLS = 100;
export const MIN_CHANCE = 2;
export const MAX_CHANCE = 90;
export const DICE_RETURN_PERCENT = 97;

export const DICE_SIDES = ["low", "high"] as const;

/** A bet on the lowest or the highest `chance` rolls. */
export const diceBet = z.object({
  engine: z.literal("dice"),
  side: z.enum(DICE_SIDES),
  chance: z.int().check(z.gte(MIN_CHANCE), z.lte(MAX_CHANCE)),
});
export type DiceBet = z.output<typeof diceBet>;

/** Both ends win. */
export function winningRolls({ side, chance }: DiceBet): { from: number; to: number } {
  return side === "low" ? { from: 0, to: chance - 1 } : { from: ROLLS - chance, to: ROLLS - 1 };
}

/** What a win returns, stake included. */
export function dicePrize({ chance }: DiceBet, stake: number): number {
  return share(stake, DICE_RETURN_PERCENT, chance);
}

export function dicePayout(bet: DiceBet, stake: number, roll: number): number {
  const { from, to } = winningRolls(bet);
  return roll >= from && roll <= to ? dicePrize(bet, stake) : 0;
}
