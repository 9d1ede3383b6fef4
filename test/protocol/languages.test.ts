import { expect, it } from "vitest";
import { LANGUAGE_CODES, localeOf, pickLanguage } from "../../src/protocol/language/languages";

it("gives each of the 32 codes a tag of its own that Intl accepts", () => {
  expect(Intl.getCanonicalLocales(LANGUAGE_CODES.map(localeOf))).toHaveLength(32);
});

it.each([
  [["TY"], "TY"],
  [["tl-PH"], "TY"],
  [["fil"], "TY"],
  [[null, "de", "th-TH", "en"], "TH"],
  [["JA"], "EN"],
  [[], "EN"],
])("picks from %j the language %s", (wishes, code) => {
  expect(pickLanguage(wishes, ["EN", "TY", "TH"])).toBe(code);
});
