import { type ReactNode, useEffect } from "react";
import { LanguageChoice } from "../features/preferences/language-menu";
import { ThemeSwitch } from "../features/preferences/theme-switch";
import { useBrand } from "../hooks/site/use-brand";
import { usePreferences } from "../hooks/data/use-stores";
import { languageToShow, TRANSLATED } from "../i18n/create-i18n";
import { BrandMark } from "../widgets/site/brand";
import styles from "./shell.module.css";
import { useWords } from "./use-words";

/** The brand, here and in the tab's title, where `waiting` things are counted too. */
export function OfficeBrand({ waiting = 0 }: { readonly waiting?: number }): ReactNode {
  const { brand } = useBrand();
  const title = useWords().t("shell.title");
  useEffect(() => {
    document.title = `${waiting > 0 ? `(${waiting}) ` : ""}${title} · ${brand}`;
  }, [waiting, title, brand]);

  return (
    <p className={styles.officeBrand}>
      <BrandMark size={28} />
      <strong>{brand}</strong>
      <span>{title}</span>
    </p>
  );
}

/** An operator may read any language that has texts, whichever the portal offers. */
export function Preferences(): ReactNode {
  return (
    <>
      <LanguageChoice language={languageToShow(usePreferences().language)} offered={TRANSLATED} />
      <ThemeSwitch />
    </>
  );
}
