import type allTexts from "../../locales/en.json";
import { FIRST_TEXTS } from "./first-texts";

/** The fallback of every language. It is whole only once `completeEnglish` has run. */
export const english = { errors: {}, ...FIRST_TEXTS } as typeof allTexts;

let isWhole = false;

export async function completeEnglish(): Promise<void> {
  Object.assign(english, (await import("../../locales/en.json")).default);
  isWhole = true;
}

/** Adds only what the home page and the side menu ask for, which is a fifth of the whole. */
export async function addHomeEnglish(): Promise<void> {
  const { HOME_TEXTS } = await import("./home-texts");
  if (!isWhole) Object.assign(english, HOME_TEXTS);
}
