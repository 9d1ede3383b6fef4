import type allTexts from "../../locales/en.json";
import { FIRST_TEXTS } from "./first-texts";

/** The fallback of every language. It is whole only once `completeEnglish` has run. */
export const english = { errors: {}, ...FIRST_TEXTS } as typeof allTexts;

export async function completeEnglish(): Promise<void> {
  Object.assign(english, (await import("../../locales/en.json")).default);
}
