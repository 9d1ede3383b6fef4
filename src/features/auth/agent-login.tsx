import { Network } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, Navigate, useLocation } from "react-router-dom";
import { useLogin, useStatus } from "../../hooks/data/use-stores";
import { Alert } from "../../ui/form/alert";
import { Emblem } from "../../ui/layout/outcome";
import { Loading } from "../../ui/layout/placeholder";
import styles from "./auth.module.css";
import { PasswordLogin } from "./password-login";
import { useEntry } from "./use-entry";
import { VerifyDialog } from "./verify-dialog";

/** The agents' own way in. `?next=` names the page of their centre to go on to. */
export function AgentLoginPage(): ReactNode {
  const { t } = useTranslation();
  const { brand } = useStatus().info;
  const { status, member, expired } = useLogin();
  const next = new URLSearchParams(useLocation().search).get("next");
  const entry = useEntry();

  if (status === "loading") return <Loading />;
  if (member?.role === "agent" && member.owes === null) {
    return <Navigate to={next ? `/agentHome/${encodeURIComponent(next)}` : "/agentHome"} replace />;
  }
  return (
    <section className={styles.card}>
      <Emblem icon={Network} tone="neutral" large />
      <h1>{t("agentLogin.title")}</h1>
      {expired && <Alert>{t("login.expired")}</Alert>}
      {member && member.role !== "agent" && <Alert>{t("errors.agents_only")}</Alert>}
      <PasswordLogin agentsOnly enter={entry.enter} />
      <p className={styles.switch}>
        <Link to="/">{t("agentLogin.toPortal", { brand })}</Link>
      </p>
      <VerifyDialog {...entry} />
    </section>
  );
}
