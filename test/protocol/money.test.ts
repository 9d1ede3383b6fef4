import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { currencyOf } from "../../src/protocol/money/currency";
import { formatMoney, MAX_AMOUNT } from "../../src/protocol/money/money";
import { parseMoney } from "../../src/protocol/money/parse-money";

const iso = (currency) => currencyOf({ currency });

describe("formatMoney", () => {
  it.each([
    [1000_50, { currency: iso("PHP"), locale: "en" }, "₱1,000.50"],
    [1000_50, { currency: iso("PHP"), locale: "th" }, "₱1,000.50"],
    [5, { currency: iso("THB"), locale: "fil" }, "฿0.05"],
    [-75_50, { currency: iso("PHP"), locale: "en" }, "-₱75.50"],
    [75_50, { currency: iso("PHP"), locale: "en", signed: true }, "+₱75.50"],
    [1500, { currency: iso("JPY"), locale: "en" }, "¥1,500"],
    [10_000_00, { currency: iso("IDR"), locale: "en" }, "Rp\u00a010,000.00"],
    [10_000_00, { currency: { code: "IDR", decimals: 0 }, locale: "en" }, "Rp\u00a01,000,000"],
    [1500, { currency: iso("IQD"), locale: "en" }, "IQD\u00a01.500"],
    [999_999_999_999_999, { currency: iso("PHP"), locale: "en" }, "₱9,999,999,999,999.99"],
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
    expect(parseMoney(text, iso("PHP"))).toEqual({ ok: true, amount: 1000_50 });
  });

  it.each([
    ["", "empty"],
    ["₱", "empty"],
    ["-5", "negative"],
    ["1e3", "notNumber"],
    ["10²", "notNumber"],
    ["⒈50", "notNumber"],
    ["$100", "notNumber"],
    [".", "notNumber"],
    ["1.000,50", "notNumber"],
    ["1,00", "grouping"],
    ["0,100", "grouping"],
    ["10.005", "tooManyDecimals"],
    ["10000000000.01", "tooLarge"],
    ["9".repeat(500), "tooLarge"],
  ])("refuses %j as %s", (text, problem) => {
    expect(parseMoney(text, iso("PHP"))).toEqual({ ok: false, problem });
  });

  it("reads back every amount that was formatted", () => {
    const amounts = fc.integer({ min: 0, max: MAX_AMOUNT });
    const styles = fc.record({
      currency: fc.constantFrom("PHP", "THB", "JPY", "KWD", "IDR", "IQD").map(iso),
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
