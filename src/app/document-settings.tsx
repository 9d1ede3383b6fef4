import { useEffect, useLayoutEffect } from "react";
import { useTranslation } from "react-i18next";
import { useLanguage, useSavedLanguage } from "../hooks/use-language";
import { useBadges, usePreferences, useStatus } from "../hooks/use-stores";
import { localeOf } from "../protocol/languages";

/** Keeps what lies outside React's root in step: the theme, the language and the tab's title. */
export function DocumentSettings(): null {
  const { i18n } = useTranslation();
  const { theme } = usePreferences();
  const { language } = useLanguage();
  const { brand } = useStatus().info;
  const { messages } = useBadges();
  useSavedLanguage(language);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  useEffect(() => {
    const locale = localeOf(language);
    document.documentElement.lang = locale;
    if (i18n.language !== locale) void i18n.changeLanguage(locale);
  }, [i18n, language]);

  useEffect(() => {
    document.title = messages > 0 ? `(${messages}) ${brand}` : brand;
  }, [messages, brand]);

  return null;
}
