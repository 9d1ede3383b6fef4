import { describe, expect, it } from "vitest";
import { faultInBirthday } from "../../src/protocol/accounts/age";
import { PATTERNS } from "../../src/protocol/accounts/patterns";
import { DEFAULT_REGISTER_RULES, faultIn } from "../../src/protocol/accounts/register-fields";

const rule = (more) => ({ ...DEFAULT_REGISTER_RULES.payeeName, ...more });

// prettier-ignore
const EXAMPLES = {
  any: [["น้ำ = 1 <b>"], ["a\nb", "a\u202eb"]],
  letterFirst: [["a1b2", "Z"], ["1abc", "a_b", "ñino"]],
  chineseAndDigits: [["王小明88"], ["王a", "王 明"]],
  email: [["a.b+c@example.co.th"], ["a@b", "a b@example.com", "a@example.com,b@example.com"]],
  lettersOrDigits: [["abc", "123", "a1"], ["a-1", "๑๒"]],
  lettersAndDigits: [["a1", "9Z"], ["abc", "123", "a1!"]],
  digits: [["007"], ["1.5", "-1", "１２"]],
  withUppercase: [["aB1", "A"], ["ab1", "A b"]],
  englishAndSpaces: [["de la Cruz"], ["Peña", "a1"]],
  noSpaces: [["a_b!ก"], ["a b", "a\u00a0b"]],
  chineseAndPunctuation: [["阿卜杜·热合曼", "你好，世界。"], ["，。", "王1"]],
  dateYearFirst: [["2024-02-29"], ["2023-02-29", "02-28-2023", "2023-2-1"]],
  dateMonthFirst: [["02-29-2024"], ["29-02-2024", "02-30-2024", "2024-02-28"]],
  korean: [["김민준"], ["김 민준", "김a"]],
  thai: [["น้ำผึ้ง", "ศักดิ์สิทธิ์"], ["น้ำ ผึ้ง", "น้ำa"]],
  thaiOrEnglish: [["น้ำผึ้ง Dee"], ["น้ำ1", "김"]],
  uppercaseAndSpaces: [["NGUYEN VAN A"], ["Nguyen", "A1"]],
  lettersDigitsSymbols: [["a1!~"], ["a 1", "é"]],
  strong: [["aB3$"], ["ab3$", "AB3$", "aBc$", "aB34"]],
  fullName: [["María Peña", "น้ำผึ้ง ใจดี", "Jo-Ann O'Neil"], ["Maria", "A B C", "A  B", "A 1"]],
  japanese: [["やまだ太郎", "サトー", "佐々木"], ["ｻﾄｳ", "山田 太郎", "yama"]],
  uppercase: [["ABC"], ["AbC", "A B"]],
};

it("has examples for all 22 kinds of pattern", () => {
  expect(Object.keys(EXAMPLES)).toEqual(Object.keys(PATTERNS));
  expect(Object.keys(PATTERNS)).toHaveLength(22);
});

it.each(Object.entries(EXAMPLES))("%s accepts and refuses", (patternId, [accepted, refused]) => {
  const faults = (values) => values.map((value) => faultIn(value, rule({ patternId })));
  expect(faults(accepted)).toEqual(accepted.map(() => undefined));
  expect(faults(refused)).toEqual(refused.map(() => (patternId === "any" ? "hidden" : "pattern")));
});

describe("a field's rule", () => {
  it("counts Thai as a reader does, and trims first", () => {
    const four = rule({ minLength: 4, maxLength: 4 });
    expect([" ที่นี่ผึ้ง ", "ที่นี่"].map((value) => faultIn(value, four))).toEqual([undefined, "length"]);
  });

  it("wants the whole value to match the operator's own expression", () => {
    const own = rule({ acceptedPattern: "ab|cd" });
    expect(["cd", "abx"].map((value) => faultIn(value, own))).toEqual([undefined, "pattern"]);
  });

  it("lets only an optional field be blank", () => {
    expect([true, false].map((required) => faultIn("  ", rule({ required })))).toEqual([
      "required",
      undefined,
    ]);
  });
});

it.each([
  ["2005-03-01", "2026-02-28T15:59:59Z", "tooYoung"],
  ["2005-03-01", "2026-02-28T16:00:00Z", undefined],
  ["2004-02-29", "2025-02-28T04:00:00Z", "tooYoung"],
  ["2533-05-17", "2026-01-01T00:00:00Z", "invalid"],
  ["1890-01-01", "2026-01-01T00:00:00Z", "invalid"],
])("judges the birthday %s at %s, by Manila's calendar", (birthday, now, fault) => {
  expect(
    faultInBirthday(birthday, new Date(now), { minimumAge: 21, timeZone: "Asia/Manila" }),
  ).toBe(fault);
});
