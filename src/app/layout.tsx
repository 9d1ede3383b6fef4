import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Outlet } from "react-router-dom";
import { LanguageMenu } from "../features/preferences/language-menu";
import { ThemeSwitch } from "../features/preferences/theme-switch";
import { useStatus } from "../hooks/use-stores";
import { Header } from "./header";
import styles from "./layout.module.css";

export function Layout(): ReactNode {
  const { t } = useTranslation();
  const { mode, info } = useStatus();

  return (
    <div className={styles.page}>
      <header className={styles.top}>
        <div className={styles.strip}>
          {mode === "demo" && (
            <p className={styles.demo}>
              <FlaskConical size={14} />
              {t("demo.label")}
            </p>
          )}
          <LanguageMenu />
          <ThemeSwitch />
        </div>
        <Header />
      </header>
      <main className={styles.main}>
        <Outlet />
      </main>
      <footer className={styles.footer}>
        <p>
          <strong>{info.brand}</strong> {t("footer.responsible")}
        </p>
        {mode === "demo" && <p>{t("footer.artCredit")}</p>}
      </footer>
    </div>
  );
}
