import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { formatMoney, MAX_AMOUNT } from "../../src/protocol/money";
import { parseMoney } from "../../src/protocol/parse-money";

describe("formatMoney", () => {
  it.each([
    [1000_50, { currency: "PHP", locale: "en" }, "₱1,000.50"],
    [1000_50, { currency: "PHP", locale: "th" }, "₱1,000.50"],
    [5, { currency: "THB", locale: "fil" }, "฿0.05"],
    [-75_50, { currency: "PHP", locale: "en" }, "-₱75.50"],
    [75_50, { currency: "PHP", locale: "en", signed: true }, "+₱75.50"],
    [1500, { currency: "JPY", locale: "en" }, "¥1,500"],
    [999_999_999_999_999, { currency: "PHP", locale: "en" }, "₱9,999,999,999,999.99"],
  ])("shows %i in %j as %s", (amount, style, text) => {
    expect(formatMoney(amount, style)).toBe(text);
  });
});

describe("parseMoney", () => {
  it.each([
    "1000.5",
    "1,000.50",
    "₱ 1 000.50",
    "１，０００．５０",
    "๑,๐๐๐.๕๐",
    " 1000.50 php ",
    "1\u202f000.50",
  ])("reads %j as 1000.50", (text) => {
    expect(parseMoney(text, "PHP")).toEqual({ ok: true, amount: 1000_50 });
  });

  it.each([
    ["", "empty"],
    ["₱", "empty"],
    ["-5", "negative"],
    ["1e3", "notNumber"],
    ["$100", "notNumber"],
    [".", "notNumber"],
    ["1.000,50", "notNumber"],
    ["1,00", "grouping"],
    ["0,100", "grouping"],
    ["10.005", "tooManyDecimals"],
    ["10000000000.01", "tooLarge"],
    ["9".repeat(500), "tooLarge"],
  ])("refuses %j as %s", (text, problem) => {
    expect(parseMoney(text, "PHP")).toEqual({ ok: false, problem });
  });

  it("reads back every amount that was formatted", () => {
    const amounts = fc.integer({ min: 0, max: MAX_AMOUNT });
    const styles = fc.record({
      currency: fc.constantFrom("PHP", "THB", "JPY", "KWD"),
      locale: fc.constantFrom("en", "fil", "th"),
    });
    fc.assert(
      fc.property(amounts, styles, (amount, style) => {
        expect(parseMoney(formatMoney(amount, style), style.currency)).toEqual({
          ok: true,
          amount,
        });
      }),
      { seed: 1, numRuns: 500 },
    );
  });
});
