import * as z from "zod/mini";

/** Whether `yyyy-MM-dd` names a day that the calendar has. */
export function isDate(value: string): boolean {
  return z.iso.date().safeParse(value).success;
}

const all =
  (...patterns: RegExp[]) =>
  (value: string): boolean =>
    patterns.every((pattern) => pattern.test(value));

const LETTERS_OR_DIGITS = /^[a-z\d]+$/i;
const VISIBLE_ASCII = /^[\x21-\x7e]+$/;

/** The kinds of text that a field can demand. A rule's `patternId` is one of these names. */
export const PATTERNS = {
  any: all(),
  letterFirst: all(/^[a-z][a-z\d]*$/i),
  chineseAndDigits: all(/^[\p{Script=Han}\d]+$/u),
  email: (value) => z.email().safeParse(value).success,
  lettersOrDigits: all(LETTERS_OR_DIGITS),
  lettersAndDigits: all(LETTERS_OR_DIGITS, /[a-z]/i, /\d/),
  digits: all(/^\d+$/),
  withUppercase: all(LETTERS_OR_DIGITS, /[A-Z]/),
  englishAndSpaces: all(/^[a-z ]+$/i),
  noSpaces: all(/^\S+$/),
  chineseAndPunctuation: all(/^[\p{Script=Han}\p{P}]+$/u, /\p{Script=Han}/u),
  dateYearFirst: isDate,
  dateMonthFirst: (value) =>
    /^\d\d-\d\d-\d{4}$/.test(value) && isDate(`${value.slice(6)}-${value.slice(0, 5)}`),
  korean: all(/^\p{Script=Hangul}+$/u),
  thai: all(/^\p{Script=Thai}+$/u),
  thaiOrEnglish: all(/^[\p{Script=Thai}A-Za-z ]+$/u),
  uppercaseAndSpaces: all(/^[A-Z ]+$/),
  lettersDigitsSymbols: all(VISIBLE_ASCII),
  strong: all(VISIBLE_ASCII, /[A-Z]/, /[a-z]/, /\d/, /[^A-Za-z\d]/),
  fullName: all(/^\p{L}[\p{L}\p{M}.'’-]* \p{L}[\p{L}\p{M}.'’-]*$/u),
  // The two ranges are the full-width kana, the long-vowel mark among them.
  japanese: all(/^[\p{Script=Han}\u3041-\u3096\u30a1-\u30fe]+$/u),
  uppercase: all(/^[A-Z]+$/),
} as const satisfies Record<string, (value: string) => boolean>;

export type PatternId = keyof typeof PATTERNS;
export const patternId = z.enum(Object.keys(PATTERNS) as [PatternId, ...PatternId[]]);

/** Length as a reader counts it: a Thai letter with its vowel and tone marks is one. */
export function lengthOf(value: string): number {
  return [...new Intl.Segmenter().segment(value)].length;
}
