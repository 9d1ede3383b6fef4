import { Gamepad2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useReferral } from "../../hooks/account/use-referral";
import { useLogin, useStatus } from "../../hooks/data/use-stores";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import { login, loginAsTrial, type Welcome } from "../../protocol/accounts/session-calls";
import type { CallError } from "../../protocol/errors";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/form";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./auth.module.css";
import { fromFirebase, POPUP_BLOCKED } from "../../widgets/account/firebase-errors";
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
  const social = firebase?.providers.filter((provider) => provider !== "phone") ?? [];
  const [busy, setBusy] = useState<string>();
  const [error, setError] = useState<CallError>();

  // A popup may open only just after a click, so the code for it must be here by then.
  const hasSocial = social.length > 0;
  useEffect(() => {
    if (hasSocial) import("../../widgets/account/firebase").catch(() => undefined);
  }, [hasSocial]);

  function go(way: string, reply: Promise<Welcome>): void {
    setBusy(way);
    setError(undefined);
    enter(reply)
      .catch((thrown: unknown) => setError(fromFirebase(thrown)))
      .finally(() => setBusy(undefined));
  }

  async function logInWith(
    settings: NonNullable<typeof firebase>,
    provider: "google" | "facebook",
  ) {
    const { socialToken } = await import("../../widgets/account/firebase");
    return loggingIn.submit({
      type: "firebase",
      referralCode,
      firebaseIdToken: await socialToken(settings, provider),
    });
  }

  if (!hasSocial && !hasTrial) return null;
  return (
    <div className={styles.others}>
      <p className={styles.or}>{t("login.or")}</p>
      {firebase &&
        social.map((provider) => (
          <Button
            key={provider}
            busy={busy === provider}
            onClick={() => go(provider, logInWith(firebase, provider))}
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
