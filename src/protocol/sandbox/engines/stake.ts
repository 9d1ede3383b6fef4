import * as z from "zod/mini";

/** In minor units. Each game has its own minimum. */
export const MAX_STAKE = 100_000_00;

export const stakeAmount = z.int().check(z.gte(1), z.lte(MAX_STAKE));

/** `stake` × `numerator` / `denominator`, rounded down. */
export function share(stake: number, numerator: number, denominator: number): number {
  return Number((BigInt(stake) * BigInt(numerator)) / BigInt(denominator));
}
