import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLocation, useNavigate } from "react-router-dom";
import { useAccountRules } from "../../hooks/account/use-account-rules";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useLogin } from "../../hooks/data/use-stores";
import { finishFirstLogin } from "../../protocol/accounts/session-calls";
import { Modal } from "../../ui/overlays/modal";
import { ChangePasswordForm } from "../../widgets/account/change-password-form";
import { FieldsForm } from "../../widgets/form/fields-form";
import { QueryView } from "../../widgets/query-view";
import { TeamNotice } from "../../widgets/account/team-notice";
import styles from "./auth.module.css";
import { BirthdayField } from "../../widgets/account/birthday-field";
import { TermsField } from "./consent-fields";

function ConsentForm(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const finishing = useCommand(finishFirstLogin);
  return (
    <QueryView query={useAccountRules()}>
      {({ minimumAge }) => (
        <FieldsForm
          action={t("owed.consent.submit")}
          onSubmit={async ({ birthday }) => {
            await finishing.submit({ birthday, acceptTerms: true });
          }}
        >
          <BirthdayField minimumAge={minimumAge} />
          {member?.inTeam && <TeamNotice />}
          <TermsField minimumAge={minimumAge} />
        </FieldsForm>
      )}
    </QueryView>
  );
}

/** The step that a login must take before it may do anything. The only other way out is to sign out. */
export function OwedDialog({ owes }: { readonly owes: "password" | "consent" }): ReactNode {
  const { t } = useTranslation();
  const { signOut } = useActions();
  const navigate = useNavigate();
  const isAgentPage = /^\/agent/i.test(useLocation().pathname);
  const goHome = (): void => {
    if (!isAgentPage) void navigate("/", { replace: true });
  };

  return (
    <Modal key={owes} title={t(`owed.${owes}.title`)} description={t(`owed.${owes}.text`)}>
      {owes === "password" ? <ChangePasswordForm onDone={goHome} /> : <ConsentForm />}
      <p className={styles.switch}>
        <button type="button" className={styles.link} onClick={() => signOut()}>
          {t("account.signOut")}
        </button>
      </p>
    </Modal>
  );
}
