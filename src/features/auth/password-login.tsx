import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import * as z from "zod/mini";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { usePreferences } from "../../hooks/data/use-stores";
import {
  forgetBrowser,
  getRemembered,
  login,
  loginAsRemembered,
} from "../../protocol/accounts/session-calls";
import { hasCode, toCallError } from "../../protocol/errors";
import { MAX_LOGIN_NAME_LENGTH } from "../../protocol/fields";
import { Checkbox } from "../../ui/form/checkbox";
import { Loading } from "../../ui/layout/placeholder";
import { CurrentPassword } from "../../widgets/account/change-password-form";
import { Field, FieldsForm, type Values } from "../../widgets/form/fields-form";
import styles from "./auth.module.css";
import { CaptchaField } from "./captcha-field";
import type { Enter } from "./use-entry";

/** Fills the password field of a remembered browser. No password is behind it. */
const STAND_IN = "••••••••";

const wantsCaptcha = z.object({ captcha: z.literal(true) });

interface PasswordLoginProps {
  readonly enter: Enter;
  /** The agents' page takes agents alone, and remembers nobody. */
  readonly agentsOnly?: boolean;
  readonly remembered?: string | null | undefined;
  /** Stands beside the checkbox. */
  readonly aside?: ReactNode;
}

export function PasswordLogin({
  enter,
  agentsOnly,
  remembered,
  aside,
}: PasswordLoginProps): ReactNode {
  const { t } = useTranslation();
  const resuming = useCommand(loginAsRemembered);
  const forgetting = useCommand(forgetBrowser);
  const loggingIn = useCommand(login);
  const { lastUsername } = usePreferences();
  const { setPreferences } = useActions();
  const [remember, setRemember] = useState(!!remembered);
  const [captchaRound, setCaptchaRound] = useState(0);

  async function logIn({ username, password, captcha }: Values) {
    if (username === remembered && password === STAND_IN) {
      const welcome = await resuming.submit({});
      if (!remember) await forgetting.submit({});
      return welcome;
    }
    setPreferences({ lastUsername: username });
    const extras = agentsOnly ? { agentsOnly } : { remember };
    return loggingIn
      .submit({ type: "username", username, password, captcha, ...extras })
      .catch((error: unknown) => {
        const isSpent = captchaRound > 0 && !hasCode(error, "verification_required");
        if (isSpent || wantsCaptcha.safeParse(toCallError(error).detail).success) {
          setCaptchaRound(captchaRound + 1);
        }
        throw error;
      });
  }

  return (
    <FieldsForm action={t("login.submit")} onSubmit={(values) => enter(logIn(values))}>
      <Field
        name="username"
        label={t("fields.username")}
        defaultValue={remembered ?? lastUsername}
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
        autoFocus
        maxLength={MAX_LOGIN_NAME_LENGTH}
      />
      <CurrentPassword defaultValue={remembered ? STAND_IN : ""} />
      {captchaRound > 0 && <CaptchaField autoFocus round={captchaRound} />}
      {!agentsOnly && (
        <div className={styles.line}>
          <Checkbox checked={remember} onChange={setRemember}>
            {t("login.remember")}
          </Checkbox>
          {aside}
        </div>
      )}
    </FieldsForm>
  );
}

/** The same, filled in for a browser that is remembered. */
export function RememberingLogin(props: Pick<PasswordLoginProps, "enter" | "aside">): ReactNode {
  const { data, error } = useQuery(getRemembered, {});
  return (data ?? error) ? <PasswordLogin {...props} remembered={data?.username} /> : <Loading />;
}
