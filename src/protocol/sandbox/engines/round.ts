import * as z from "zod/mini";
import { count, text } from "../../fields";
import { amount } from "../../money/money";
import { DICE_RETURN_PERCENT, diceBet, dicePayout, ROLLS } from "./dice";
import { PICK_RETURN_PERCENT, pickBet, pickPayout, TICKETS } from "./pick";
import { REELS, SLOT_RETURN_PPM, slotBet, slotPayout, STOPS } from "./slot";
import { stakeAmount } from "./stake";

export const betSchema = z.discriminatedUnion("engine", [slotBet, diceBet, pickBet]);
export type Bet = z.output<typeof betSchema>;
export type Engine = Bet["engine"];

/** Which engine a game runs, with what the player cannot choose. */
export const rulesSchema = z.discriminatedUnion("engine", [
  slotBet,
  z.pick(diceBet, { engine: true }),
  z.pick(pickBet, { engine: true }),
]);
export type Rules = z.output<typeof rulesSchema>;

/** The return to player, before a payout is rounded down to a minor unit. */
export const RETURN_PPM: Readonly<Record<Engine, number>> = {
  slot: SLOT_RETURN_PPM,
  dice: DICE_RETURN_PERCENT * 10_000,
  pick: PICK_RETURN_PERCENT * 10_000,
};

export const MAX_CLIENT_SEED_LENGTH = 64;
export const MAX_NONCE = 2 ** 31 - 1;
export const HEX_256_LENGTH = 64;

export const clientSeed = text(MAX_CLIENT_SEED_LENGTH);
export const nonce = count.check(z.lte(MAX_NONCE));
const hex256 = z.string().check(z.regex(/^[\da-f]{64}$/, "must be 64 hex digits"));

/** What the vendor binds itself to before a round. */
export const commitmentSchema = z.object({ nonce, serverSeedHash: hex256 });
export type Commitment = z.output<typeof commitmentSchema>;

/** A round whose stake was taken, with all that is needed to recompute it. */
export const roundSchema = z.extend(commitmentSchema, {
  serverSeed: hex256,
  clientSeed,
  bet: betSchema,
  stake: stakeAmount,
  /** A slot's five stops, the roll of the dice, or the ticket drawn. */
  draws: z.array(count).check(z.minLength(1), z.maxLength(REELS.length)),
  payout: amount,
});
export type Round = z.output<typeof roundSchema>;

const DRAW_SIZES: Readonly<Record<Engine, readonly number[]>> = {
  slot: REELS.map(() => STOPS),
  dice: [ROLLS],
  pick: [TICKETS],
};

/**
 * Reads a round's HMAC as one number, and takes each draw as the remainder of a division. With
 * 256 bits to divide, no draw is favoured by as much as 2^-230.
 */
export function drawsOf(engine: Engine, digestHex: string): number[] {
  let rest = BigInt(`0x${digestHex}`);
  return DRAW_SIZES[engine].map((size) => {
    const draw = rest % BigInt(size);
    rest /= BigInt(size);
    return Number(draw);
  });
}

export function payoutOf(bet: Bet, stake: number, draws: readonly number[]): number {
  const [first = NaN] = draws;
  switch (bet.engine) {
    case "slot":
      return slotPayout(bet, stake, draws);
    case "dice":
      return dicePayout(bet, stake, first);
    case "pick":
      return pickPayout(bet, stake, first);
  }
}
