import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { countriesOf, likelyCountry, mobilesMeantBy } from "../../src/protocol/accounts/phone";
import { accountNumber } from "../../src/protocol/cashier/payout-account-calls";
import { parseMoney } from "../../src/protocol/money/parse-money";
import { codeForm, isSameName } from "../../src/protocol/typed-text";

const SERVED = countriesOf(["PH", "TH", "CA"]);

/** ASCII, full-width, Thai, Arabic, Persian, Devanagari, Bengali, Lao, Myanmar, Khmer and bold. */
const ZEROS = [0x30, 0xff10, 0xe50, 0x660, 0x6f0, 0x966, 0x9e6, 0xed0, 0x1040, 0x17e0, 0x1d7ce];
const BETWEEN = [
  "",
  "",
  " ",
  "\u00a0",
  "\u3000",
  "-",
  "‐",
  "‑",
  "–",
  "—",
  "−",
  "ー",
  "\u200b",
  "\u200e",
  "\u00ad",
];
const AROUND = [
  ["", ""],
  ["\u202a", "\u202c"],
  ["\u2066", "\u2069"],
  ["\ufeff ", "\n"],
];

const pasted = (digits) =>
  fc
    .tuple(
      fc.constantFrom(...ZEROS),
      fc.constantFrom(...AROUND),
      fc.array(fc.constantFrom(...BETWEEN), { minLength: digits.length, maxLength: digits.length }),
    )
    .map(([zero, [before, after], gaps]) => {
      const write = (digit, at) =>
        digit === "+" ? "+" : (at ? gaps[at] : "") + String.fromCodePoint(zero + +digit);
      return before + [...digits].map(write).join("") + after;
    });
const holds = (digits, check) => fc.assert(fc.property(pasted(digits), check), { seed: 17 });

describe("however its digits are typed or pasted", () => {
  it("a code and a payout number are the same", () => {
    holds("0123456789", (typed) => {
      expect([codeForm(typed), accountNumber.parse(typed)]).toEqual(["0123456789", "0123456789"]);
    });
  });

  it.each(["09171234567", "+639171234567", "00639171234567", "011639171234567", "+6309171234567"])(
    "%s is one mobile number",
    (digits) =>
      holds(
        digits,
        (typed) => void expect(mobilesMeantBy(typed, SERVED, "63")).toEqual(["+639171234567"]),
      ),
  );
});

it("reads an amount between direction marks", () => {
  expect(parseMoney("\u202a₱١,٠٠٠.٥٠\u202c", { code: "PHP", decimals: 2 })).toEqual({
    ok: true,
    amount: 1_000_50,
  });
});

it.each([
  ["+63 917 123 4567", "66", "+639171234567"],
  ["639171234567", "63", "+639171234567"],
  ["(+63) 917.123.4567", "63", "+639171234567"],
  ["tel:+63-917-123-4567", "+63", "+639171234567"],
  ["001 63 917 123 4567", "66", "+639171234567"],
  ["(０９１７) １２３-４５６７", "63", "+639171234567"],
  ["081 234 5678", "66", "+66812345678"],
  ["081-234-5678", undefined, "+66812345678"],
  ["(416) 555-0123", "1", "+14165550123"],
  ["(212) 555-0123", "1", undefined],
  ["+1 876 210 1234", "1", undefined],
  ["0917123456", "63", undefined],
  ["02 8123 4567", "63", undefined],
  ["call 09171234567", "63", undefined],
  ["09171234567", "999", undefined],
])("reads %s under +%s as %s", (typed, dialingCode, stored) => {
  expect(mobilesMeantBy(typed, SERVED, dialingCode)[0]).toBe(stored);
});

it.each([
  [["th"], "TH"],
  [["en-US", "th-TH"], "TH"],
  [["fr-CA", "th"], "CA"],
  [["de"], "PH"],
])("takes a browser in %j to be in %s", (locales, country) => {
  expect(likelyCountry(SERVED, locales).countryCode).toBe(country);
});

it.each([
  ["Zorro’s", "ZORROS", true],
  ["D´Souza-Peña Jr.", "dsouza pena jr", true],
  ["Ａｎａ\u200b Cruz", "ana cruz", true],
  ["แก้ว", "เเก้ว", true],
  ["น้ำ", "นํ้า", true],
  ["ที่", "ท่ี", true],
  ["ที่", "ที่่", true],
  ["ข้าว", "ขาว", false],
  ["Ana", "Ann", false],
  ["***", "---", false],
])("%s and %s: the same name is %s", (one, other, isSame) => {
  expect(isSameName(one, other)).toBe(isSame);
});
