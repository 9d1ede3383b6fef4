import type { i18n as I18n } from "i18next";
import { findLanguage, LANGUAGE_CODES, localeOf } from "../../protocol/languages";

const files = import.meta.glob("../../../locales/replay/*.json", {
  eager: true,
  import: "default",
});

/** Adds the lab's and the recorder's texts. They stand apart, so that no player downloads them. */
export function addReplayTexts(i18n: I18n): I18n {
  for (const [path, texts] of Object.entries(files)) {
    const code = findLanguage(/(\w+)\.json$/.exec(path)?.[1], LANGUAGE_CODES);
    if (code) i18n.addResourceBundle(localeOf(code), "replay", texts);
  }
  return i18n;
}
