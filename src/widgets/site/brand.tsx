import { ShipWheel } from "lucide-react";
import { type ReactNode, useEffect, useLayoutEffect } from "react";
import { useTranslation } from "react-i18next";
import { useBrand } from "../../hooks/site/use-brand";
import { useHosts } from "../../hooks/site/use-hosts";
import { usePreferences } from "../../hooks/data/use-stores";
import { type LanguageCode, localeOf } from "../../protocol/language/languages";
import { paintBrand } from "../../ui/theme/brand-colours";
import styles from "./brand.module.css";

/** The operator's logo, or the built-in wheel. It stands beside the name, and so says nothing. */
export function BrandMark({ size }: { readonly size: number }): ReactNode {
  const { logo } = useBrand();
  const { api } = useHosts();
  if (logo === null) return <ShipWheel size={size} strokeWidth={1.7} />;
  return <img src={api + logo} alt="" height={size} className={styles.logo} />;
}

function showIcon(logo: string): () => void {
  const links = [...document.head.querySelectorAll<HTMLLinkElement>("link[rel$='icon']")];
  const builtIn = links.map(({ href, type }) => ({ href, type }));
  for (const link of links) Object.assign(link, { href: logo, type: "" });
  return () => links.forEach((link, index) => Object.assign(link, builtIn[index]));
}

interface DocumentLookProps {
  readonly language: LanguageCode;
  /** Where the logo is, if not at the page's own origin. */
  readonly origin?: string;
}

/** Keeps what lies outside React's root in step: the theme, the brand's look and the language. */
export function DocumentLook({ language, origin = "" }: DocumentLookProps): null {
  const { i18n } = useTranslation();
  const { theme } = usePreferences();
  const { logo, accentColour, surfaceColour } = useBrand();

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    paintBrand(document.documentElement, accentColour, surfaceColour);
  }, [theme, accentColour, surfaceColour]);

  useEffect(() => (logo === null ? undefined : showIcon(origin + logo)), [origin, logo]);

  useEffect(() => {
    const locale = localeOf(language);
    document.documentElement.lang = locale;
    if (i18n.language !== locale) void i18n.changeLanguage(locale);
  }, [i18n, language]);

  return null;
}
