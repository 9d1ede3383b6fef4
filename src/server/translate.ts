import { createInstance, type ResourceLanguage, type TFunction } from "i18next";
import { DEFAULT_LANGUAGE, type LanguageCode, localeOf } from "../protocol/language/languages";

const files = import.meta.glob<ResourceLanguage>("../../locales/*.json", {
  eager: true,
  import: "default",
});

const officeFiles = import.meta.glob<ResourceLanguage>("../../locales/office/*.json", {
  eager: true,
  import: "default",
});

const i18n = createInstance();
void i18n.init({
  initAsync: false,
  fallbackLng: localeOf(DEFAULT_LANGUAGE),
  // What the server writes is stored and shown as plain text.
  interpolation: { escapeValue: false },
  resources: Object.fromEntries(
    Object.entries(files).map(([path, translation]) => [
      localeOf(path.replace(/^.*\/|\.json$/g, "").toUpperCase() as LanguageCode),
      { translation, office: officeFiles[path.replace("locales/", "locales/office/")] ?? {} },
    ]),
  ),
});

/** Writes in a member's language, or in English if `locales/` has no file for it. */
export function translatorFor(language: LanguageCode): TFunction {
  return i18n.getFixedT(localeOf(language));
}

export function officeTranslator(language = DEFAULT_LANGUAGE): TFunction<"office"> {
  return i18n.getFixedT(localeOf(language), "office");
}
