import { FlaskConical, Menu } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Outlet, useLocation, useMatch } from "react-router-dom";
import { CategoryNav } from "../../features/navigation/category-nav";
import { Footer } from "../../features/navigation/footer";
import { SideMenu } from "../../features/navigation/side-menu";
import { ThemeSwitch } from "../../features/preferences/theme-switch";
import { FloatingService } from "../../features/service/floating-service";
import { useActions } from "../../hooks/data/use-actions";
import { usePreferences, useStatus } from "../../hooks/data/use-stores";
import { addHomeEnglish } from "../../i18n/english";
import { IconButton } from "../../ui/controls/button";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { Header } from "./header";
import styles from "./layout.module.css";
import { LanguageSwitch } from "./language-switch";
import { lazyDialog } from "../../widgets/screens/lazy-dialog";
import { lazyPage, PageBoundary } from "../../widgets/screens/lazy-page";
import { PopupHost } from "../overlays/popup-host";
import { PortalTabs } from "./portal-tabs";
import topBar from "./top-bar.module.css";

const MenuEntries = lazyDialog(
  async () => (await import("../../features/navigation/menu-entries")).MenuEntries,
  addHomeEnglish,
);
const DownloadPanel = lazyPage(
  async () => (await import("../../features/download/download-panel")).DownloadPanel,
);

function Strip({ hasMenu }: { readonly hasMenu: boolean }): ReactNode {
  const { t } = useTranslation();
  const { mode } = useStatus();
  const { menuHidden } = usePreferences();
  const { setPreferences } = useActions();
  const isPhone = useIsPhone();
  // A phone has the rest in its drawer.
  if (isPhone && mode !== "demo") return null;

  return (
    <div className={topBar.strip}>
      {hasMenu && !isPhone && (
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
      {!isPhone && <LanguageSwitch />}
      {!isPhone && <ThemeSwitch />}
    </div>
  );
}

/** `bare` is for a page that a game fills: it has the header, but no menus and no footer. */
export function Layout({ bare = false }: { readonly bare?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const { menuHidden } = usePreferences();
  const isPhone = useIsPhone();
  const isCentre = useMatch("/member/*") !== null;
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
        {!bare && !isPhone && <CategoryNav place="header" />}
      </header>
      <div className={styles.body}>
        {!bare && !menuHidden && !isPhone && (
          <SideMenu languageMenu={<LanguageSwitch />}>
            <MenuEntries
              downloadPanel={
                <PageBoundary>
                  <DownloadPanel />
                </PageBoundary>
              }
            />
          </SideMenu>
        )}
        <div className={styles.column}>
          {!bare && isPhone && !isCentre && <CategoryNav place="page" />}
          <main id="main" tabIndex={-1} className={styles.main}>
            <PageBoundary key={pathname}>
              <Outlet />
            </PageBoundary>
          </main>
          {!bare && <Footer />}
        </div>
      </div>
      {!bare && (isPhone ? <PortalTabs /> : <CategoryNav place="bottom" />)}
      {!bare && !isPhone && <FloatingService />}
      {!bare && <PopupHost />}
    </div>
  );
}
