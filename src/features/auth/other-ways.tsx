import { Gamepad2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useReferral } from "../../hooks/account/use-referral";
import { useLogin, useStatus } from "../../hooks/data/use-stores";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import { login, loginAsTrial, type Welcome } from "../../protocol/accounts/session-calls";
import type { CallError } from "../../protocol/errors";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./auth.module.css";
import { fromFirebase, POPUP_BLOCKED } from "../../widgets/account/firebase-errors";
import { useSocialSignIns } from "../../widgets/account/use-social-sign-ins";
import type { Enter } from "./use-entry";

interface OtherWaysProps {
  readonly firebase: AccountRules["firebase"] | undefined;
  readonly enter: Enter;
}

/** Social login and the trial account, each where the operator offers it. */
export function OtherWays({ firebase, enter }: OtherWaysProps): ReactNode {
  const { t } = useTranslation();
  const loggingIn = useCommand(login);
  const tryingOut = useCommand(loginAsTrial);
  const { status } = useLogin();
  const referralCode = useReferral();
  const hasTrial = useStatus().info.whitelabel.FREEPLAY3 && status === "visitor";
  const social = useSocialSignIns(firebase);
  const [busy, setBusy] = useState<string>();
  const [error, setError] = useState<CallError>();

  function go(way: string, reply: Promise<Welcome>): void {
    setBusy(way);
    setError(undefined);
    enter(reply)
      .catch((thrown: unknown) => setError(fromFirebase(thrown)))
      .finally(() => setBusy(undefined));
  }

  const logInWith = (firebaseIdToken: string): Promise<Welcome> =>
    loggingIn.submit({ type: "firebase", referralCode, firebaseIdToken });

  if (social.length === 0 && !hasTrial) return null;
  return (
    <div className={styles.others}>
      <p className={styles.or}>{t("login.or")}</p>
      {social.map(({ provider, signIn }) => (
        <Button
          key={provider}
          busy={busy === provider}
          onClick={() => go(provider, signIn().then(logInWith))}
        >
          {t(`login.with.${provider}`)}
        </Button>
      ))}
      {hasTrial && (
        <Button
          icon={Gamepad2}
          busy={busy === "trial"}
          onClick={() => go("trial", tryingOut.submit({}))}
        >
          {t("trial.start")}
        </Button>
      )}
      {error?.code === POPUP_BLOCKED ? (
        <Alert>{t("common.popupBlocked")}</Alert>
      ) : (
        <ErrorAlert error={error} />
      )}
    </div>
  );
}
