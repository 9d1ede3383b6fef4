import { FlaskConical, Menu } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Outlet, useLocation } from "react-router-dom";
import { CategoryNav } from "../../features/navigation/category-nav";
import { Footer } from "../../features/navigation/footer";
import { SideMenu } from "../../features/navigation/side-menu";
import { ThemeSwitch } from "../../features/preferences/theme-switch";
import { FloatingService } from "../../features/service/floating-service";
import { useActions } from "../../hooks/data/use-actions";
import { usePreferences, useStatus } from "../../hooks/data/use-stores";
import { IconButton } from "../../ui/controls/button";
import { Header } from "./header";
import styles from "./layout.module.css";
import { LanguageSwitch } from "./language-switch";
import { lazyPage, PageBoundary } from "../../widgets/screens/lazy-page";
import { PopupHost } from "../overlays/popup-host";
import topBar from "./top-bar.module.css";

const DownloadPanel = lazyPage(
  async () => (await import("../../features/download/download-panel")).DownloadPanel,
);

function Strip({ hasMenu }: { readonly hasMenu: boolean }): ReactNode {
  const { t } = useTranslation();
  const { mode } = useStatus();
  const { menuHidden } = usePreferences();
  const { setPreferences } = useActions();

  return (
    <div className={topBar.strip}>
      {hasMenu && (
        <IconButton
          size="small"
          icon={Menu}
          label={t("nav.menu")}
          aria-expanded={!menuHidden}
          onClick={() => setPreferences({ menuHidden: !menuHidden })}
        />
      )}
      <p className={topBar.demo}>
        {mode === "demo" && (
          <>
            <FlaskConical size={14} />
            {t("demo.label")}
          </>
        )}
      </p>
      <LanguageSwitch />
      <ThemeSwitch />
    </div>
  );
}

/** `bare` is for a page that a game fills: it has the header, but no menus and no footer. */
export function Layout({ bare = false }: { readonly bare?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { menuHidden } = usePreferences();
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  return (
    <div className={styles.page}>
      <header className={topBar.top}>
        <a
          href="#main"
          className={styles.skip}
          onClick={(click) => {
            click.preventDefault();
            document.getElementById("main")?.focus();
          }}
        >
          {t("nav.skip")}
        </a>
        <Strip hasMenu={!bare} />
        <Header />
        {!bare && <CategoryNav place="header" />}
      </header>
      <div className={styles.body}>
        {!bare && !menuHidden && (
          <SideMenu
            languageMenu={<LanguageSwitch />}
            downloadPanel={
              <PageBoundary>
                <DownloadPanel />
              </PageBoundary>
            }
          />
        )}
        <div className={styles.column}>
          <main id="main" tabIndex={-1} className={styles.main}>
            <PageBoundary key={pathname}>
              <Outlet />
            </PageBoundary>
          </main>
          {!bare && <Footer />}
        </div>
      </div>
      {!bare && <CategoryNav place="bottom" />}
      {!bare && <FloatingService />}
      {!bare && <PopupHost />}
    </div>
  );
}
