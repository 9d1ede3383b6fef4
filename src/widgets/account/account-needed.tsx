import { LockKeyhole } from "lucide-react";
import { Fragment, type ReactNode, useEffect, useEffectEvent } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import { useLink, useLogin } from "../../hooks/data/use-stores";
import { useActions } from "../../hooks/data/use-actions";
import { Button } from "../../ui/controls/button";
import { Empty, Failed, Loading } from "../../ui/layout/placeholder";

/** Stands in for a page: it offers a visitor the login, and a trial account the registration. */
export function AccountNeeded(): ReactNode {
  const { t } = useTranslation();
  const isTrial = useLogin().member?.role === "trial";
  const { open } = useModal(isTrial ? "register" : "login");

  return (
    <Empty
      icon={LockKeyhole}
      text={t(isTrial ? "errors.real_account_required" : "errors.unauthorized")}
    >
      <Button variant="primary" onClick={open}>
        {t(isTrial ? "trial.register" : "login.title")}
      </Button>
    </Empty>
  );
}

/** Stands in for a page until it is known whose login this is. */
export function LoginLoading(): ReactNode {
  const { t } = useTranslation();
  const { refresh } = useActions();
  const isOffline = useLink().status === "offline";
  return isOffline ? <Failed text={t("errors.network")} onRetry={refresh} /> : <Loading />;
}

/** A visitor gets the login popup over this page, and so is here once signed in. */
export function LoginRequired({ children }: { readonly children: ReactNode }): ReactNode {
  const { status, expired, member } = useLogin();
  const login = useModal("login");
  const onArrival = useEffectEvent(() => {
    if (status === "visitor" && !expired) login.open();
  });
  useEffect(() => onArrival(), []);

  if (member) return <Fragment key={member.id}>{children}</Fragment>;
  return status === "loading" ? <LoginLoading /> : <AccountNeeded />;
}
