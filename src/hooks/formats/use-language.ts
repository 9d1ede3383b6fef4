import { useEffect, useRef } from "react";
import { languageToShow, TRANSLATED } from "../../i18n/create-i18n";
import { saveLanguage } from "../../protocol/accounts/member-calls";
import { DEFAULT_LANGUAGE, type LanguageCode } from "../../protocol/language/languages";
import { useRuntime } from "../data/runtime-context";
import { useLogin, usePreferences, useStatus } from "../data/use-stores";

/** The language to show, and those on offer: enabled by the operator, and translated. */
export function useLanguage(): { language: LanguageCode; offered: LanguageCode[] } {
  const offered = useStatus().info.languages.filter((code) => TRANSLATED.includes(code));
  return { language: languageToShow(usePreferences().language, offered), offered };
}

/**
 * Has the server write to the member in the language that they are reading. A browser in which
 * none was chosen takes the member's saved one instead, unless that is only the default.
 */
export function useSavedLanguage(language: LanguageCode): void {
  const { command, setPreferences } = useRuntime();
  const { language: chosen } = usePreferences();
  // Not the whole member, whom each save has loaded again.
  const { id: memberId, language: saved } = useLogin().member ?? {};
  const hasSaved = useRef(false);

  useEffect(() => {
    if (saved && chosen === null && saved !== DEFAULT_LANGUAGE) {
      setPreferences({ language: saved });
      return undefined;
    }
    if (!memberId || (saved === language && !hasSaved.current)) return undefined;
    hasSaved.current = true;
    // If it fails, the next page load finds the two different and tries again.
    const subscription = command(saveLanguage, { language }).subscribe({ error: () => undefined });
    return () => subscription.unsubscribe();
  }, [command, setPreferences, memberId, saved, language, chosen]);
}
