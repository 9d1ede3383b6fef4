import { expect, it } from "vitest";
import { AREAS, defaultPrizeMode } from "../../src/protocol/lottery/areas";
import {
  LOTTERY_RETURN_PERCENT,
  PLAYS,
  prizesOf,
  ticketPayout,
} from "../../src/protocol/lottery/prizes";

const padded = (number, digits) => String(number).padStart(digits, "0").slice(-digits);

const offers = Object.entries(AREAS).flatMap(([area, { plays, prizeModes, rows }]) =>
  plays.flatMap((play) => prizeModes.map((prizeMode) => ({ area, play, prizeMode, rows }))),
);

/**
 * A payout is a sum over a draw's numbers, and reads at most three digits of each. So its mean over
 * 1,000 draws, in which each number takes each ending once, is its mean over all draws.
 */
function returnPercent({ rows, ...bet }) {
  const ticket = { play: bet.play, prizes: prizesOf(bet, rows) };
  let paid = 0;
  for (let ending = 0; ending < 1_000; ending++) {
    const numbers = rows.flat().map((digits, place) => padded(ending + place * 37, digits));
    paid += ticketPayout(ticket, numbers);
  }
  return paid / (10 * bet.stake);
}

it.each(offers)("$area $play in mode $prizeMode returns what the page says", (offer) => {
  for (const number of [0, 121, 347, 999]) {
    const pick = padded(number, PLAYS[offer.play].digits);
    expect(returnPercent({ ...offer, pick, stake: 18_00 })).toBe(LOTTERY_RETURN_PERCENT);

    const roundedDown = returnPercent({ ...offer, pick, stake: 1_01 });
    expect(roundedDown).toBeLessThanOrEqual(LOTTERY_RETURN_PERCENT);
    expect(roundedDown).toBeGreaterThan(LOTTERY_RETURN_PERCENT - 0.6);
  }
});

it.each([
  ["ELOTT", "47", "12347", 950_00],
  ["ELOTT", "47", "47123", 0],
  ["LOTT", "99", "12300", 190_00],
  ["LOTT", "99", "12399", 570_00],
  ["ZY", "47", "12374", 475_00],
  ["ZY", "44", "12344", 950_00],
  ["SEA", "47", "12357", 28_50],
  ["SEA", "47", "12347", 693_50],
])("in mode %s, 10.00 on %s is paid for %s: %i", (prizeMode, pick, number, payout) => {
  const prizes = prizesOf({ play: "last2", pick, prizeMode, stake: 10_00 }, AREAS.CLASSIC.rows);
  expect(ticketPayout({ play: "last2", prizes }, [number])).toBe(payout);
});

it.each([
  ["CLASSIC", ["TCG_SEA", "TCG_LOTTO_VN"], "ELOTT"],
  ["VN", ["LOTT"], "ELOTT"],
  ["CLASSIC", ["TCG_SEA"], "LOTT"],
  ["SEA", ["LOTT"], "SEA"],
])("%s with the vendors %j starts in mode %s", (area, vendors, mode) => {
  expect(defaultPrizeMode(area, vendors)).toBe(mode);
});
