import { type BackendModule, createInstance, type i18n, type ResourceKey } from "i18next";
import {
  DEFAULT_LANGUAGE,
  findLanguage,
  LANGUAGE_CODES,
  type LanguageCode,
  localeOf,
  pickLanguage,
} from "../protocol/language/languages";
import { completeEnglish, english } from "./english";

const files = import.meta.glob<ResourceKey>(["../../locales/*.json", "!**/en.json"], {
  import: "default",
});

const fileOf = (code: LanguageCode) => files[`../../locales/${code.toLowerCase()}.json`];

/** The languages that have a file in `locales/`. */
export const TRANSLATED = LANGUAGE_CODES.filter(
  (code) => code === DEFAULT_LANGUAGE || fileOf(code),
);

/** English is bundled, as the fallback. Another language is fetched when it is first shown. */
const lazyFiles: BackendModule = {
  type: "backend",
  init: () => undefined,
  read(locale, _namespace, done) {
    const load = fileOf(pickLanguage([locale], TRANSLATED)) ?? (() => Promise.resolve(english));
    load().then(
      (resources) => done(null, resources),
      (error: unknown) => done(String(error), false),
    );
  },
};

/** With only the English that the portal's first screen needs, until `completeEnglish` has run. */
export async function createFirstI18n(language: LanguageCode): Promise<i18n> {
  const instance = createInstance().use(lazyFiles);
  await instance.init({
    lng: localeOf(language),
    fallbackLng: localeOf(DEFAULT_LANGUAGE),
    load: "currentOnly",
    resources: { en: { translation: english } },
    partialBundledLanguages: true,
    // React escapes what it renders.
    interpolation: { escapeValue: false },
  });
  return instance;
}

/** Adds texts that stand apart, so that no player downloads them. Each file is named for its language. */
export function addNamespace(instance: i18n, name: string, texts: Record<string, unknown>): i18n {
  for (const [path, resources] of Object.entries(texts)) {
    const code = findLanguage(/([\w-]+)\.json$/.exec(path)?.[1], LANGUAGE_CODES);
    if (code) instance.addResourceBundle(localeOf(code), name, resources);
  }
  return instance;
}

export async function createI18n(language: LanguageCode): Promise<i18n> {
  const [instance] = await Promise.all([createFirstI18n(language), completeEnglish()]);
  return instance;
}

/** The chosen language if it is offered, else the first of the browser's that is, else English. */
export function languageToShow(
  chosen: string | null,
  offered: readonly LanguageCode[] = TRANSLATED,
): LanguageCode {
  return pickLanguage([chosen, ...navigator.languages], offered);
}

/** A language's name for itself, such as `ไทย`. */
export function ownName(code: LanguageCode): string {
  if (code === "TY") return "Tagalog";
  const locale = localeOf(code);
  return new Intl.DisplayNames(locale, { type: "language" }).of(locale) ?? code;
}
