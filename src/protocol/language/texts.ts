import * as z from "zod/mini";
import { DEFAULT_LANGUAGE, type LanguageCode, languageCode } from "./languages";
import { ofKind } from "../kinds";

export type Texts<Wording> = Partial<Record<LanguageCode, Wording>>;

export function byLanguage<Wording extends z.ZodMiniType>(wording: Wording) {
  return ofKind("languages", z.partialRecord(languageCode, wording));
}

/** An operator's wording of one thing, by language. English stands in for any that is missing. */
export function textsOf<Wording extends z.ZodMiniType>(wording: Wording) {
  return byLanguage(wording).check(z.refine((all) => "EN" in all, "must have EN"));
}

/** Picks from texts that `textsOf` has checked, and that so have English. */
export function inLanguage<Wording>(
  texts: Texts<Wording>,
  language: LanguageCode = DEFAULT_LANGUAGE,
): Wording {
  return (texts[language] ?? texts[DEFAULT_LANGUAGE]) as Wording;
}
