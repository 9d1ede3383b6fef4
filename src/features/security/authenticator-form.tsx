import { ExternalLink } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import {
  confirmAuthenticator,
  removeAuthenticator,
  type Security,
  startAuthenticator,
} from "../../protocol/accounts/security-calls";
import { LinkButton } from "../../ui/controls/button";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { Loading } from "../../ui/layout/placeholder";
import { QrCode } from "../../ui/media/qr-code";
import { PlainCodeField } from "../../widgets/account/code-field";
import { FieldsForm } from "../../widgets/form/fields-form";
import { confirmationIn, ConfirmFields } from "../../widgets/account/payment-password";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./security.module.css";

function NewSecret(): ReactNode {
  const { t } = useTranslation();
  const { run, result, error } = useCommand(startAuthenticator);
  // A phone cannot scan its own screen.
  const isPhone = useIsPhone();
  useEffect(() => void run({}), [run]);

  if (!result) return error ? <ErrorAlert error={error} /> : <Loading />;
  return (
    <>
      <div className={styles.secret}>
        <QrCode text={result.uri} label={t("security.qrLabel")} size={168} />
        {isPhone && (
          <LinkButton icon={ExternalLink} href={result.uri}>
            {t("security.openApp")}
          </LinkButton>
        )}
        <p>
          {t("security.scan")}
          <code>{result.secret.replace(/.{4}(?!$)/g, "$& ")}</code>
        </p>
      </div>
      <PlainCodeField autoFocus />
    </>
  );
}

/** Sets an authenticator up, or removes the one that there is. */
export function AuthenticatorForm({
  security,
  onDone,
}: {
  readonly security: Security;
  readonly onDone: (recoveryCodes?: string[]) => void;
}): ReactNode {
  const { t } = useTranslation();
  const removing = useCommand(removeAuthenticator);
  const confirming = useCommand(confirmAuthenticator);
  const { hasAuthenticator } = security;

  return (
    <FieldsForm
      action={t(hasAuthenticator ? "security.remove" : "security.save")}
      onSubmit={async ({ verificationCode = "", ...values }) => {
        const confirmation = confirmationIn(values);
        if (hasAuthenticator) return removing.submit(confirmation).then(() => onDone());
        onDone((await confirming.submit({ ...confirmation, verificationCode })).recoveryCodes);
      }}
    >
      {!hasAuthenticator && <NewSecret />}
      <ConfirmFields />
    </FieldsForm>
  );
}
