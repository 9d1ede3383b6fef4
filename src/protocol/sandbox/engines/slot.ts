import * as z from "zod/mini";
import { share } from "./stake";

export const SYMBOLS = [
  "cherry",
  "citrus",
  "clover",
  "bell",
  "anchor",
  "gem",
  "crown",
  "wild",
] as const;
export type SlotSymbol = (typeof SYMBOLS)[number];
export type PayingSymbol = Exclude<SlotSymbol, "wild">;

export const ROWS = 3;
export const STOPS = 32;
export const SHORTEST_RUN = 3;

/** What a run of 3, 4 and 5 from the left pays, in line stakes. */
export const PAYS: Readonly<Record<PayingSymbol, readonly number[]>> = {
  crown: [50, 250, 1000],
  gem: [30, 120, 500],
  anchor: [20, 80, 400],
  bell: [12, 50, 200],
  clover: [10, 30, 120],
  citrus: [8, 25, 75],
  cherry: [5, 15, 50],
};

/** The return to player, rounded down. It is the same for any number of lines. */
export const SLOT_RETURN_PPM = 957_227;

const digitsOf = (text: string): number[] => Array.from(text, Number);

/** Each digit is a place in `SYMBOLS`. The first reel has no wild. */
export const REELS: readonly (readonly SlotSymbol[])[] = [
  "03142413040362515320402101520631",
  "50301203210101421232047435650671",
  "01704201615032435623105312010247",
  "12105420317026320601014575123043",
  "57304101251206024130652030374121",
].map((strip) => digitsOf(strip).flatMap((digit) => SYMBOLS[digit] ?? []));

/** The row that each line crosses on each reel, 0 at the top. A game plays the first `lines`. */
export const PAY_LINES: readonly (readonly number[])[] = [
  "11111 00000 22222 01210 21012 00122 22100 10001 12221 10121",
  "12101 01110 21112 01010 21212 11011 11211 00200 22022 02220",
  "20002 10201 12021 02020 20202 00100 22122 10101 12121 01222",
  "21000 00012 22210 11012 11210 01112 21110 02120 20102 10012",
].flatMap((group) => group.split(" ").map(digitsOf));

const slotLines = z.literal([10, 20, 25, 40]);
export const slotBet = z.object({ engine: z.literal("slot"), lines: slotLines });
export type SlotBet = z.output<typeof slotBet>;

export interface LineWin {
  /** Its place in `PAY_LINES`. */
  readonly line: number;
  readonly symbol: PayingSymbol;
  readonly length: number;
  readonly multiple: number;
}

/** `count` symbols of a reel from `stop` downwards. A reel is a loop. */
export function symbolsFrom(reel: number, stop: number, count = ROWS): SlotSymbol[] {
  const strip = REELS[reel] ?? [];
  return Array.from({ length: count }, (_, row) => strip.at((stop + row) % STOPS) ?? []).flat();
}

/** What the five symbols on one line pay, if anything. */
export function runOf(symbols: readonly SlotSymbol[]): Omit<LineWin, "line"> | undefined {
  const [symbol] = symbols;
  if (symbol === undefined || symbol === "wild") return undefined;

  const end = symbols.findIndex((other) => other !== symbol && other !== "wild");
  const length = end === -1 ? symbols.length : end;
  const multiple = PAYS[symbol][length - SHORTEST_RUN];
  return multiple === undefined ? undefined : { symbol, length, multiple };
}

/** `stops` gives the place of each reel's top row. */
export function lineWins({ lines }: SlotBet, stops: readonly number[]): LineWin[] {
  const shown = stops.map((stop, reel) => symbolsFrom(reel, stop));
  return PAY_LINES.slice(0, lines).flatMap((rows, line) => {
    const run = runOf(rows.flatMap((row, reel) => shown[reel]?.[row] ?? []));
    return run ? [{ line, ...run }] : [];
  });
}

/** The stake is spread evenly over the lines, and only their sum is rounded. */
export function slotPayout(bet: SlotBet, stake: number, stops: readonly number[]): number {
  const multiple = lineWins(bet, stops).reduce((sum, win) => sum + win.multiple, 0);
  return share(stake, multiple, bet.lines);
}
