// The two ways in which what people type or paste is made comparable. Names are stored as typed.

const INVISIBLE = /[\p{Cf}\p{Default_Ignorable_Code_Point}]/gu;
const DIGIT = /\p{Nd}/u;

/** Unicode keeps each script's digits in order from zero, and some such sets side by side. */
function valueOf(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/**
 * A number with ASCII digits, dashes and spaces, and without the marks that a paste brings along.
 * A power or a footnote's mark stays as it is, since `10²` is not 102.
 */
export function numberForm(typed: string): string {
  return typed
    .replace(/\P{No}+/gu, (part) => part.normalize("NFKC"))
    .replace(INVISIBLE, "")
    .replace(/\p{Nd}/gu, valueOf)
    .replace(/[\p{Pd}−ー]/gu, "-")
    .replace(/\s+/g, " ")
    .trim();
}

/** The number in a text such as `1,200`, `1 200` or `１２００`, if it is a whole one. */
export function parseWhole(typed: string): number | undefined {
  const digits = numberForm(typed);
  const isWhole = /^(\d{1,15}|\d{1,3}([, ]\d{3}){1,4})$/.test(digits);
  return isWhole ? Number(digits.replace(/\D/g, "")) : undefined;
}

/** `numberForm`, for a code or an account's number, whose grouping means nothing. */
export const codeForm = (typed: string): string =>
  numberForm(typed.normalize("NFKC")).replace(/[ -]/g, "");

/**
 * Text without case, width, Latin accents, spaces or punctuation. Thai marks stay, since they make
 * another word, but not the order in which they were typed, nor one typed twice.
 */
export function matchForm(typed: string): string {
  return numberForm(typed.replace(/[´ʼʻ]/g, "").normalize("NFKC"))
    .toLowerCase()
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|[^\p{L}\p{M}\p{N}]/gu, "")
    .replaceAll("đ", "d")
    .replaceAll("เเ", "แ")
    .replace(/[\u0e31\u0e34-\u0e3a\u0e47-\u0e4e]+/g, (marks) =>
      [...new Set(marks)].sort().join(""),
    );
}

/** Two names that hold no letter or digit are the same only if they are typed alike. */
export function isSameName(one: string, other: string): boolean {
  return (matchForm(one) || one) === (matchForm(other) || other);
}
