import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { ThemeSwitch } from "../../features/preferences/theme-switch";
import { useStatus } from "../../hooks/data/use-stores";
import { BrandMark } from "../../widgets/site/brand";
import { LanguageSwitch } from "./language-switch";
import { PageBoundary } from "../../widgets/screens/lazy-page";
import styles from "./plain-layout.module.css";

/** The brand over one column, for a phone, a narrow window or a closed portal. */
export function PlainLayout({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { mode, info } = useStatus();

  return (
    <div className={styles.page}>
      <header>
        <p className={styles.brand}>
          <BrandMark size={26} />
          {info.brand}
        </p>
        <LanguageSwitch />
        <ThemeSwitch />
      </header>
      <main>
        <PageBoundary>{children}</PageBoundary>
      </main>
      {mode === "demo" && <footer>{t("demo.label")}</footer>}
    </div>
  );
}
