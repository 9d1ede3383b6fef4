import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useModal } from "../../hooks/navigation/use-modal";
import { useLogin } from "../../hooks/data/use-stores";
import { unlock } from "../../protocol/accounts/session-calls";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { CurrentPassword } from "../../widgets/account/change-password-form";
import { FieldsForm } from "../../widgets/form/fields-form";

/** Lifts the idle lock, after which whatever met it goes on. With no password, it takes a new login. */
export function UnlockDialog(): ReactNode {
  const { t } = useTranslation();
  const unlocking = useCommand(unlock);
  const { answerPrompt, signOut } = useActions();
  const login = useModal("login");
  const hasPassword = useLogin().member?.hasPassword;

  function logInAgain(): void {
    signOut();
    login.open();
  }

  return (
    <Modal
      title={t("unlock.title")}
      description={t(hasPassword ? "errors.login_locked" : "unlock.noPassword")}
      onClose={() => answerPrompt(false)}
    >
      {hasPassword && (
        <FieldsForm
          action={t("unlock.submit")}
          onSubmit={async ({ password = "" }) => {
            await unlocking.submit({ password });
            answerPrompt(true);
          }}
        >
          <CurrentPassword />
        </FieldsForm>
      )}
      <Button variant={hasPassword ? "quiet" : "primary"} onClick={logInAgain}>
        {t("unlock.again")}
      </Button>
    </Modal>
  );
}
