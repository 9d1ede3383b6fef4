import {
  FlaskConical,
  LayoutDashboard,
  KeyRound,
  LogOut,
  Menu as MenuIcon,
  Wrench,
} from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { Link, Navigate, NavLink, Route, Routes, useLocation } from "react-router-dom";
import { LinkStatus } from "../features/link/link-status";
import { useQuery } from "../hooks/data/use-query";
import { useStatus } from "../hooks/data/use-stores";
import { getQueues } from "../protocol/office/calls";
import { changeOperatorPassword, getOperator } from "../protocol/office/operator-calls";
import { Hint } from "../ui/layout/blocks";
import { IconButton } from "../ui/controls/button";
import { useIsPhone } from "../ui/layout/use-is-phone";
import { Drawer } from "../widgets/phone/drawer";
import { TabBar } from "../widgets/phone/tab-bar";
import { QueryView } from "../widgets/query-view";
import { OfficeBrand, Preferences } from "./office-brand";
import { MENU, type Page, type Queues, waitingOn } from "./menu";
import { useOperatorLogin } from "./operator-login";
import { MemberPage } from "./pages/member";
import { Overview } from "./pages/overview";
import { ActionDialog } from "./parts/action";
import styles from "./shell.module.css";
import { useMay } from "./use-may";
import { useWords } from "./use-words";

const PAGES = Object.values(MENU).flat();
const useShown = (): ((pages: readonly Page[]) => Page[]) => {
  const may = useMay();
  return (pages) => pages.filter(({ needs }) => may(needs));
};
const TABS: readonly Page["name"][] = ["withdrawals", "disputes", "members"];

/** In the top bar, or on a phone in the drawer. */
function OwnTools(): ReactNode {
  const { t } = useWords();
  const [isChanging, setChanging] = useState(false);
  return (
    <>
      <Preferences />
      <IconButton
        size="small"
        icon={KeyRound}
        label={t("operators.password")}
        onClick={() => setChanging(true)}
      />
      {isChanging && (
        <ActionDialog
          call={changeOperatorPassword}
          label={t("operators.password")}
          onClose={() => setChanging(false)}
        />
      )}
    </>
  );
}

function TopBar({ waiting }: { readonly waiting: number }): ReactNode {
  const { t, portal, choice } = useWords();
  const { mode, maintenance } = useStatus();
  const { data: operator } = useQuery(getOperator, {});
  const { signOut } = useOperatorLogin();

  return (
    <header className={styles.top} data-office>
      <Link to="/">
        <OfficeBrand waiting={waiting} />
      </Link>
      {mode === "demo" && (
        <p className={styles.flag}>
          <FlaskConical size={14} />
          {portal("demo.label")}
        </p>
      )}
      {maintenance && (
        <Link to="/settings?tab=access" className={styles.flag}>
          <Wrench size={14} />
          {t("shell.maintenance")}
        </Link>
      )}
      <div className={styles.tools}>
        <LinkStatus />
        {!useIsPhone() && <OwnTools />}
        <strong title={operator && choice("role", operator.role)}>{operator?.name}</strong>
        <IconButton
          size="small"
          icon={LogOut}
          label={portal("account.signOut")}
          onClick={signOut}
        />
      </div>
    </header>
  );
}

function Menu({ queues }: { readonly queues: Queues | undefined }): ReactNode {
  const { t } = useWords();
  const shown = useShown();
  const entry = (page: Page): ReactNode => {
    const waiting = waitingOn(page, queues);
    return (
      <NavLink key={page.name} to={`/${page.name}`}>
        <page.icon size={16} />
        <span>{t(`pages.${page.name}.title`)}</span>
        {waiting > 0 && <b>{waiting}</b>}
      </NavLink>
    );
  };
  return (
    <nav className={styles.menu} aria-label={t("shell.title")}>
      {(Object.keys(MENU) as (keyof typeof MENU)[])
        .filter((group) => shown(MENU[group]).length > 0)
        .map((group) => (
          <div key={group}>
            <p>{t(`shell.groups.${group}`)}</p>
            {shown(MENU[group]).map(entry)}
          </div>
        ))}
    </nav>
  );
}

/** A phone's bottom bar, and the drawer that its first tab opens. */
function Tabs({ queues }: { readonly queues: Queues | undefined }): ReactNode {
  const { t, portal } = useWords();
  const [hasDrawer, setDrawer] = useState(false);
  const pages = useShown()(PAGES)
    .filter(({ name }) => TABS.includes(name))
    .map((page) => ({
      icon: page.icon,
      label: t(`pages.${page.name}.title`),
      count: waitingOn(page, queues),
      action: `/${page.name}`,
    }));
  return (
    <>
      <TabBar
        tabs={[
          { icon: MenuIcon, label: portal("nav.drawer"), action: () => setDrawer(true) },
          { icon: LayoutDashboard, label: portal("agent.tabs.overview"), action: "/" },
          ...pages,
        ]}
      />
      {hasDrawer && (
        <Drawer tools={<OwnTools />} onClose={() => setDrawer(false)}>
          <Menu queues={queues} />
        </Drawer>
      )}
    </>
  );
}

function Titled({ name, children }: { name: Page["name"]; children: ReactNode }): ReactNode {
  const { t } = useWords();
  return (
    <>
      <div>
        <h1>{t(`pages.${name}.title`)}</h1>
        <Hint>{t(`pages.${name}.hint`)}</Hint>
      </div>
      {children}
    </>
  );
}

export function Shell(): ReactNode {
  const { data: queues } = useQuery(getQueues, {});
  const operator = useQuery(getOperator, {});
  const pages = useShown()(PAGES);
  const isPhone = useIsPhone();
  const { pathname } = useLocation();
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [pathname]);

  // Which pages there are depends on the role.
  if (!operator.data) return <QueryView query={operator}>{() => null}</QueryView>;
  return (
    <div className={styles.shell}>
      <TopBar waiting={pages.reduce((sum, page) => sum + waitingOn(page, queues), 0)} />
      {isPhone ? <Tabs queues={queues} /> : <Menu queues={queues} />}
      <main key={pathname} className={styles.main}>
        <Routes>
          <Route
            index
            element={
              <Titled name="overview">
                <Overview queues={queues} />
              </Titled>
            }
          />
          {pages.map(({ name, View }) => (
            <Route
              key={name}
              path={name}
              element={
                <Titled name={name}>
                  <View />
                </Titled>
              }
            />
          ))}
          <Route path="members/:id" element={<MemberPage />} />
          <Route path="*" element={<Navigate to="/" replace />} />
        </Routes>
      </main>
    </div>
  );
}
