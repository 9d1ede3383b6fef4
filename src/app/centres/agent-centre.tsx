import clsx from "clsx";
import { FlaskConical, LogOut, Maximize2 } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { Link, Navigate, useNavigate, useParams } from "react-router-dom";
import { AccruedSalary } from "../../features/agent/salary/accrued-salary";
import { ServerClock } from "../../features/agent/server-clock";
import { SupportHours } from "../../features/agent/support";
import { LinkStatus } from "../../features/link/link-status";
import { NoticeHistory } from "../../features/notices/notice-history";
import { LanguageMenu } from "../../features/preferences/language-menu";
import { ThemeSwitch } from "../../features/preferences/theme-switch";
import { Balance } from "../../features/wallet/balance";
import { useActions } from "../../hooks/data/use-actions";
import { useQuery } from "../../hooks/data/use-query";
import { useAgentCentre } from "../../hooks/navigation/use-agent-centre";
import { CentreContext } from "../../hooks/navigation/use-centre";
import { useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { useModal } from "../../hooks/navigation/use-modal";
import { useContracts, useLogin, useStatus } from "../../hooks/data/use-stores";
import { getEarningKinds } from "../../protocol/agents/salary-calls";
import { contractKind } from "../../protocol/live/member-state";
import { IconButton } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { LoginLoading } from "../../widgets/account/account-needed";
import { Avatar } from "../../widgets/account/avatar";
import { BrandMark } from "../../widgets/site/brand";
import styles from "./agent-centre.module.css";
import { agentMenu } from "./agent-pages";
import { AgentTabs } from "./agent-tabs";
import { CentreFrame } from "./centre-frame";
import { findPage } from "./centre-page";
import { LiveBalance } from "../layout/live-balance";
import { MEMBER_PAGES } from "./member-pages";
import topBar from "../layout/top-bar.module.css";
import { useOpenPages } from "./use-open-pages";

/** A page that is not in the menu still opens here, so that no link leads out of the centre. */
const EVERY_PAGE = [...agentMenu(contractKind.options), ...MEMBER_PAGES] as const;

interface AgentCentreProps {
  readonly page: string | undefined;
  readonly hasTabs?: boolean;
}

function AgentCentre({ page, hasTabs }: AgentCentreProps): ReactNode {
  const { t } = useTranslation();
  const { held } = useContracts();
  const earning = useQuery(getEarningKinds, {}).data?.kinds ?? [];
  const centre = useAgentCentre();
  const pages = useOpenPages(EVERY_PAGE);
  const menu = {
    label: t("agent.title"),
    pages: agentMenu([...held.map(({ kind }) => kind), ...earning]),
    current: findPage(pages, page),
    onOpen: centre.open,
  };
  return (
    <CentreContext value={centre}>
      <div className={styles.centre}>
        <CentreFrame centre="agent" {...menu} />
      </div>
      {hasTabs && <AgentTabs {...menu} />}
    </CentreContext>
  );
}

function TopBar(): ReactNode {
  const { t } = useTranslation();
  const { mode, info } = useStatus();
  const { member } = useLogin();
  const { prompt } = useActions();
  // A phone has the rest in its drawer.
  const hasRoom = !useIsPhone();

  return (
    <header className={clsx(topBar.top, styles.top)}>
      <div className={topBar.strip}>
        {mode === "demo" && (
          <p className={topBar.demo}>
            <FlaskConical size={14} />
            {t("demo.label")}
          </p>
        )}
        {hasRoom ? (
          <>
            <SupportHours />
            <LanguageMenu />
            <ThemeSwitch />
          </>
        ) : (
          <ServerClock />
        )}
      </div>
      <div className={topBar.bar}>
        <Link
          to="/"
          className={topBar.brand}
          aria-label={t("agentLogin.toPortal", { brand: info.brand })}
        >
          <BrandMark size={30} />
          {hasRoom && <span>{info.brand}</span>}
        </Link>
        <h1 className={hasRoom ? undefined : "visually-hidden"}>{t("agent.title")}</h1>
        {hasRoom && <ServerClock />}
        <LinkStatus />
        <div className={topBar.controls}>
          <AccruedSalary />
          <Balance />
          <NoticeHistory />
          {hasRoom && (
            <>
              <p className={styles.member}>
                <Avatar icon={member?.icon} nickname={member?.nickname} />
                <span>{member?.nickname}</span>
              </p>
              <IconButton
                icon={LogOut}
                label={t("account.signOut")}
                onClick={() => prompt("signOut")}
              />
            </>
          )}
        </div>
      </div>
    </header>
  );
}

export function AgentHome(): ReactNode {
  const { page } = useParams();
  const { status, member } = useLogin();
  const isPhone = useIsPhone();
  useEffect(() => {
    window.scrollTo(0, 0);
  }, [page]);

  if (status === "loading") return <LoginLoading />;
  if (member?.role !== "agent" || member.owes) {
    return <Navigate to={page ? `/agent?next=${encodeURIComponent(page)}` : "/agent"} replace />;
  }
  return (
    <>
      <TopBar />
      <main key={member.id} className={styles.main}>
        <AgentCentre page={page} hasTabs={isPhone} />
      </main>
    </>
  );
}

export function AgentCentreModal(): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { close } = useModal("agent");
  const { page = "" } = useHistoryEntry();
  const isPhone = useIsPhone();
  if (useLogin().member?.role !== "agent") return null;
  // An overlay would fill a phone as the page does, but without its bars.
  if (isPhone) return <Navigate to={`/agentHome/${page}`} replace />;

  const tools = (
    <div className={topBar.controls}>
      <ServerClock />
      <AccruedSalary />
      <LiveBalance />
      <IconButton
        icon={Maximize2}
        label={t("agent.asPage")}
        onClick={() => void navigate(`/agentHome/${page}`, { replace: true })}
      />
    </div>
  );
  return (
    <Modal size="centre" title={t("agent.title")} tools={tools} onClose={close}>
      <AgentCentre page={page} />
    </Modal>
  );
}
