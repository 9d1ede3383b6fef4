import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { useCommand } from "../../hooks/use-command";
import { useModal } from "../../hooks/use-modal";
import { useLogin } from "../../hooks/use-stores";
import { unlock } from "../../protocol/calls/session";
import { Button } from "../../ui/button";
import { Modal } from "../../ui/modal";
import { CurrentPassword } from "../../widgets/change-password-form";
import { FieldsForm } from "../../widgets/fields-form";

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
