import * as z from "zod/mini";

/** The sandbox dice game rolls 1 to 100. A roll of at most the chosen chance wins. */
export const DICE_SIDES = 100;
export const MIN_CHANCE = 2;
export const MAX_CHANCE = 90;
export const RETURN_PERCENT = 97;
/** In minor units. */
export const MAX_STAKE = 100_000_00;

export const diceChance = z.int().check(z.gte(MIN_CHANCE), z.lte(MAX_CHANCE));

/** What a winning roll returns, stake included, rounded down. */
export function dicePrize(stake: number, chance: number): number {
  return Number((BigInt(stake) * BigInt(RETURN_PERCENT)) / BigInt(chance));
}
