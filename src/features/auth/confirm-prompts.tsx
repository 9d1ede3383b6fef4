import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { useActions } from "../../hooks/data/use-actions";
import { useModal } from "../../hooks/navigation/use-modal";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";

export function SignOutDialog(): ReactNode {
  const { t } = useTranslation();
  const { signOut, answerPrompt } = useActions();
  const navigate = useNavigate();

  function leave(): void {
    void navigate("/");
    signOut();
  }
  return (
    <ConfirmDialog
      title={t("common.prompt")}
      action={t("account.signOut")}
      onConfirm={leave}
      onCancel={() => answerPrompt(false)}
    >
      {t("account.sureSignOut")}
    </ConfirmDialog>
  );
}

/** What a trial account is told when it reaches for real money. */
export function RealAccountDialog(): ReactNode {
  const { t } = useTranslation();
  const { answerPrompt } = useActions();
  const register = useModal("register");

  function goOn(): void {
    answerPrompt(true);
    register.open();
  }
  return (
    <ConfirmDialog
      title={t("common.prompt")}
      action={t("trial.register")}
      onConfirm={goOn}
      onCancel={() => answerPrompt(false)}
    >
      {t("trial.blocked")}
    </ConfirmDialog>
  );
}
