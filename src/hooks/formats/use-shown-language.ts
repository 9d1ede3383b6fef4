import { useTranslation } from "react-i18next";
import { LANGUAGE_CODES, type LanguageCode, pickLanguage } from "../../protocol/language/languages";

/** The language that this page is in, whether it is the portal or the back office. */
export function useShownLanguage(): LanguageCode {
  return pickLanguage([useTranslation().i18n.language], LANGUAGE_CODES);
}
