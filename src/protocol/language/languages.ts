import * as z from "zod/mini";

// prettier-ignore
export const LANGUAGE_CODES = [
  "CN", "EN", "JA", "TH", "VI", "MY", "ES", "HI", "ID", "KM", "KO", "KR", "MS", "PT", "TA", "TW",
  "TY", "UR", "UR-LA", "PT-BR", "TR", "BN", "AR", "FA", "RU", "KK", "UZ", "LO", "NE", "FR", "TE",
  "SW",
] as const;

export const languageCode = z.enum(LANGUAGE_CODES);
export type LanguageCode = z.output<typeof languageCode>;

export const DEFAULT_LANGUAGE: LanguageCode = "EN";

/** The limit of a body that carries long texts in several languages. */
export const MAX_TEXTS_BYTES = 1024 * 1024;

/** The language that a call asks for its texts in. An unknown one gets English. */
export const readerLanguage = z.optional(z.catch(languageCode, DEFAULT_LANGUAGE));

/** The codes that are not their own BCP 47 tag. To `Intl`, `ty` would be Tahitian. */
const TAGS: Partial<Record<LanguageCode, string>> = {
  CN: "zh-CN",
  TW: "zh-TW",
  KR: "ko-KR",
  TY: "fil",
  "UR-LA": "ur-Latn",
  "PT-BR": "pt-BR",
};

/** The tag that i18next, `Intl` and the `lang` attribute know this language by. */
export function localeOf(code: LanguageCode): string {
  return TAGS[code] ?? code.toLowerCase();
}

/** The offered language that a wish names, whether as our code or as a browser's tag. */
export function findLanguage(
  wish: string | null | undefined,
  offered: readonly LanguageCode[],
): LanguageCode | undefined {
  const named = (name: string): LanguageCode | undefined =>
    offered.find((code) => [code, localeOf(code)].some((known) => known.toLowerCase() === name));
  const tag = (wish ?? "").toLowerCase().replace(/^tl\b/, "fil");
  return named(tag) ?? named(tag.replace(/-.*/, ""));
}

/** The first wish that can be met, or else English. */
export function pickLanguage(
  wishes: readonly (string | null | undefined)[],
  offered: readonly LanguageCode[],
): LanguageCode {
  return wishes.map((wish) => findLanguage(wish, offered)).find(Boolean) ?? DEFAULT_LANGUAGE;
}
