import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DICE_SIDES, MAX_CHANCE, MIN_CHANCE, ROLLS } from "../../src/protocol/sandbox/engines/dice";
import { CHANCES, OUTCOMES, TICKETS } from "../../src/protocol/sandbox/engines/pick";
import { drawsOf, payoutOf, RETURN_PPM } from "../../src/protocol/sandbox/engines/round";
import {
  lineWins,
  PAY_LINES,
  PAYS,
  REELS,
  runOf,
  STOPS,
  SYMBOLS,
} from "../../src/protocol/sandbox/engines/slot";
import { MAX_STAKE } from "../../src/protocol/sandbox/engines/stake";
import { MAX_AMOUNT } from "../../src/protocol/money/money";
import { recompute } from "../../src/sandbox/verify/recompute";
import { commitmentOf, digestOf } from "../../src/server/sandbox/seeds";

const SEEDED = { seed: 20_260_101, numRuns: 300 };
const upTo = (length) => Array.from({ length }, (_, index) => index);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const hex256 = fc
  .uint8Array({ minLength: 32, maxLength: 32 })
  .map((bytes) => Buffer.from(bytes).toString("hex"));

describe("the return to player", () => {
  it("of a slot line is the stated one, over all 32^5 stops", () => {
    // Whichever row a line crosses, it meets each symbol of a reel as often as the reel holds it.
    const paid = (line) =>
      line.length === REELS.length
        ? (runOf(line)?.multiple ?? 0)
        : sum(
            SYMBOLS.map(
              (symbol) =>
                REELS[line.length].filter((other) => other === symbol).length *
                paid([...line, symbol]),
            ),
          );

    expect(REELS.map(({ length }) => length)).toEqual(Array(5).fill(STOPS));
    expect(Number((BigInt(paid([])) * 1_000_000n) / BigInt(STOPS) ** 5n)).toBe(RETURN_PPM.slot);
  });

  it("of the dice is the stated one, for every bet", () => {
    for (const side of DICE_SIDES) {
      for (let chance = MIN_CHANCE; chance <= MAX_CHANCE; chance++) {
        const stake = chance * 100;
        const payouts = upTo(ROLLS).map((roll) =>
          payoutOf({ engine: "dice", side, chance }, stake, [roll]),
        );
        expect(payouts.filter(Boolean)).toHaveLength(chance);
        expect(sum(payouts) * 1_000_000).toBe(RETURN_PPM.dice * stake * ROLLS);
      }
    }
  });

  it.each(OUTCOMES)("of outcome %s is the stated one, at its stated chance", (outcome) => {
    const payouts = upTo(TICKETS).map((ticket) =>
      payoutOf({ engine: "pick", outcome }, 100, [ticket]),
    );
    expect(payouts.filter(Boolean)).toHaveLength(CHANCES[outcome]);
    expect(sum(payouts) * 1_000_000).toBe(RETURN_PPM.pick * 100 * TICKETS);
  });
});

describe("a slot", () => {
  it("has 40 different lines, each across five reels", () => {
    const lines = PAY_LINES.map((rows) => rows.join("")).filter((line) => /^[012]{5}$/.test(line));
    expect([PAY_LINES.length, new Set(lines).size]).toEqual([40, 40]);
  });

  it.each([
    ["gem gem gem bell gem", 30],
    ["gem wild wild gem bell", 120],
    ["crown wild wild wild wild", 1000],
    ["gem gem bell gem gem", undefined],
    ["bell gem gem gem gem", undefined],
  ])("pays %s from the left: %s", (line, multiple) => {
    expect(runOf(line.split(" "))?.multiple).toBe(multiple);
  });

  it("pays the sum of the lines in play, rounded down once", () => {
    const stops = fc.array(fc.nat(STOPS - 1), { minLength: 5, maxLength: 5 });
    const stakes = fc.integer({ min: 1, max: MAX_STAKE });
    fc.assert(
      fc.property(stops, fc.constantFrom(10, 20, 25, 40), stakes, (draws, lines, stake) => {
        const multiples = PAY_LINES.slice(0, lines).map(
          (rows) =>
            runOf(rows.map((row, reel) => REELS[reel][(draws[reel] + row) % STOPS]))?.multiple ?? 0,
        );
        const bet = { engine: "slot", lines };
        expect(lineWins(bet, draws).map(({ line }) => line)).toEqual(
          upTo(lines).filter((line) => multiples[line]),
        );
        expect(payoutOf(bet, stake, draws)).toBe(Math.floor((stake * sum(multiples)) / lines));
      }),
      SEEDED,
    );
  });

  it("can never owe more than one movement of money carries", () => {
    expect(MAX_STAKE * Math.max(...Object.values(PAYS).flat())).toBeLessThanOrEqual(MAX_AMOUNT);
  });
});

it("pays low dice from 0 and high dice up to 99, rounded down", () => {
  const paid = (side, roll) => payoutOf({ engine: "dice", side, chance: 45 }, 10_00, [roll]);
  expect([0, 44, 45].map((roll) => paid("low", roll))).toEqual([21_55, 21_55, 0]);
  expect([54, 55, 99].map((roll) => paid("high", roll))).toEqual([0, 21_55, 21_55]);
});

it("takes the draws from a digest as its lowest digits", () => {
  const digest = (((((7n * 32n + 5n) * 32n + 4n) * 32n + 31n) * 32n + 0n) * 32n + 1n).toString(16);
  expect(drawsOf("slot", digest)).toEqual([1, 0, 31, 4, 5]);
  expect([drawsOf("dice", (12_345).toString(16)), drawsOf("pick", "f".repeat(64))]).toEqual([
    [45],
    [35],
  ]);
});

it("is recomputed by the browser's library as by the server's, for any seed text", () => {
  const clientSeeds = fc.string({ unit: "grapheme", minLength: 1, maxLength: 16 });
  fc.assert(
    fc.property(hex256, clientSeeds, fc.nat(), (serverSeed, clientSeed, nonce) => {
      const bet = { engine: "slot", lines: 20 };
      expect(recompute({ serverSeed, clientSeed, nonce, bet, stake: 100 })).toMatchObject({
        serverSeedHash: commitmentOf({ nonce, server_seed: serverSeed }).serverSeedHash,
        draws: drawsOf("slot", digestOf(serverSeed, clientSeed, nonce)),
      });
    }),
    SEEDED,
  );
});
