import * as z from "zod/mini";
import { share } from "../sandbox/engines/stake";
import { amount } from "../money/money";
import type { PrizeMode } from "./areas";

export const LOTTERY_RETURN_PERCENT = 95;
/** In minor units. Each lottery has its own minimum. */
export const MAX_TICKET_STAKE = 10_000_00;

export const play = z.enum(["last1", "last2", "last3", "bottom2", "any2"]);
export type Play = z.output<typeof play>;

/** How many digits a play picks, and which of a draw's numbers they must end. */
export const PLAYS: Readonly<Record<Play, { digits: number; on: "top" | "bottom" | "each" }>> = {
  last1: { digits: 1, on: "top" },
  last2: { digits: 2, on: "top" },
  last3: { digits: 3, on: "top" },
  bottom2: { digits: 2, on: "bottom" },
  any2: { digits: 2, on: "each" },
};

export const prizeSchema = z.object({ ending: z.string(), amount });
export type Prize = z.output<typeof prizeSchema>;

export interface LotteryBet {
  readonly play: Play;
  readonly pick: string;
  readonly prizeMode: PrizeMode;
  readonly stake: number;
}

/** 99 and 00 are neighbours. */
function neighbour(pick: string, step: number): string {
  const size = 10 ** pick.length;
  return String((Number(pick) + step + size) % size).padStart(pick.length, "0");
}

/** A mode never changes the return. It says which endings get what percentage of it. */
const SPLITS: Record<PrizeMode, (pick: string) => [ending: string, percent: number][]> = {
  ELOTT: (pick) => [[pick, 100]],
  LOTT: (pick) => [
    [pick, 60],
    [neighbour(pick, -1), 20],
    [neighbour(pick, 1), 20],
  ],
  ZY: (pick) => [
    [pick, 50],
    [Array.from(pick).reverse().join(""), 50],
  ],
  SEA: (pick) => [
    [pick, 70],
    [pick.slice(1) || pick, 30],
  ],
};

/** The numbers of a draw on which a play can win. */
export function covered<T>(kind: Play, numbers: readonly T[]): readonly T[] {
  const { on } = PLAYS[kind];
  if (on === "each") return numbers;
  return on === "top" ? numbers.slice(0, 1) : numbers.slice(-1);
}

/** What a bet wins for each covered number with that ending. `rows` is the shape of the draw. */
export function prizesOf(bet: LotteryBet, rows: readonly (readonly number[])[]): Prize[] {
  const percents = new Map<string, number>();
  for (const [ending, percent] of SPLITS[bet.prizeMode](bet.pick)) {
    percents.set(ending, (percents.get(ending) ?? 0) + percent);
  }
  const chances = covered(bet.play, rows.flat()).length;
  return Array.from(percents, ([ending, percent]) => ({
    ending,
    amount: share(
      bet.stake,
      LOTTERY_RETURN_PERCENT * percent * 10 ** ending.length,
      100 * 100 * chances,
    ),
  }));
}

/** Every prize that every covered number earns, added up. */
export function ticketPayout(
  ticket: { readonly play: Play; readonly prizes: readonly Prize[] },
  numbers: readonly string[],
): number {
  return covered(ticket.play, numbers)
    .flatMap((number) => ticket.prizes.filter(({ ending }) => number.endsWith(ending)))
    .reduce((sum, prize) => sum + prize.amount, 0);
}
