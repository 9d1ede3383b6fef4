import { Smartphone, UserRound } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useLogin, usePreferences, useStatus } from "../../hooks/data/use-stores";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import { login } from "../../protocol/accounts/session-calls";
import { Alert } from "../../ui/form/alert";
import { CodeField } from "../../widgets/account/code-field";
import { FieldsForm, type Values } from "../../widgets/form/fields-form";
import { MobileField } from "../../widgets/account/mobile-field";
import { OtherWays } from "./other-ways";
import { RememberingLogin } from "./password-login";
import type { Enter } from "./use-entry";
import { canTextCodes, useMobileProof } from "./use-mobile-proof";
import { WayTabs } from "./way-tabs";

function SmsLogin({
  rules,
  enter,
}: {
  readonly rules: AccountRules;
  readonly enter: Enter;
}): ReactNode {
  const { t } = useTranslation();
  const loggingIn = useCommand(login);
  const { field, prove } = useMobileProof(rules, "login");

  async function logIn(values: Values) {
    const { verificationCode: password, firebaseIdToken } = await prove(values);
    const { mobileNum: username, countryDialingCode } = values;
    return loggingIn.submit(
      firebaseIdToken
        ? { type: "firebase", firebaseIdToken }
        : { type: "sms", username, password, countryDialingCode },
    );
  }

  return (
    <FieldsForm action={t("login.submit")} onSubmit={(values) => enter(logIn(values))}>
      <MobileField countries={rules.countries} />
      <CodeField {...field} />
    </FieldsForm>
  );
}

interface LoginViewProps {
  /** A password works without them, so the form does not wait for them. */
  readonly rules: AccountRules | undefined;
  readonly enter: Enter;
  readonly forgotLink: ReactNode;
}

export function LoginView({ rules, enter, forgotLink }: LoginViewProps): ReactNode {
  const { t } = useTranslation();
  const { expired } = useLogin();
  const { loginBySms } = usePreferences();
  const { setPreferences } = useActions();
  const hasSms = useStatus().info.whitelabel.MOBILEVERCODELOGIN3 && rules && canTextCodes(rules);

  return (
    <>
      {expired && <Alert>{t("login.expired")}</Alert>}
      <WayTabs
        value={loginBySms ? "sms" : "username"}
        onChange={(way) => setPreferences({ loginBySms: way === "sms" })}
        ways={[
          {
            value: "username",
            label: t("login.byUsername"),
            icon: UserRound,
            content: <RememberingLogin enter={enter} aside={forgotLink} />,
          },
          hasSms && {
            value: "sms",
            label: t("login.bySms"),
            icon: Smartphone,
            content: <SmsLogin rules={rules} enter={enter} />,
          },
        ]}
      />
      <OtherWays firebase={rules?.firebase} enter={enter} />
    </>
  );
}
