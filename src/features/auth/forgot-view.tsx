import { Mail, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useCommand } from "../../hooks/data/use-command";
import { useStatus } from "../../hooks/data/use-stores";
import { recoverByMail, recoverByPhone } from "../../protocol/accounts/password-calls";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import { faultIn } from "../../protocol/accounts/register-fields";
import { MAX_LOGIN_NAME_LENGTH } from "../../protocol/fields";
import { CodeField } from "../../widgets/account/code-field";
import { Field, FieldsForm, type Values } from "../../widgets/form/fields-form";
import { MobileField } from "../../widgets/account/mobile-field";
import { NewPassword, RuleField } from "../../widgets/account/rule-field";
import type { Enter } from "./use-entry";
import { canTextCodes, useMobileProof } from "./use-mobile-proof";
import { WayTabs } from "./way-tabs";

/** A name or number that an account could have from before the operator's present rule. */
const PLAUSIBLE_NAME = /^([\p{L}\p{M}\p{N}._@-]+|[+\d ()-]+)$/u;

interface ForgotViewProps {
  readonly rules: AccountRules;
  readonly enter: Enter;
  readonly onMailed: (minutes: number) => void;
}

function ByPhone({ rules, enter }: ForgotViewProps): ReactNode {
  const { t } = useTranslation();
  const recovery = useCommand(recoverByPhone);
  const { field, prove } = useMobileProof(rules, "login");

  async function recover(values: Values) {
    const { mobileNum = "", countryDialingCode, newPassword = "" } = values;
    return recovery.submit({
      mobileNum,
      countryDialingCode,
      newPassword,
      ...(await prove(values)),
    });
  }

  return (
    <FieldsForm action={t("password.save")} onSubmit={(values) => enter(recover(values))}>
      <MobileField
        countries={rules.countries}
        rule={{ ...rules.fields.mobileNum, required: true }}
      />
      <CodeField required {...field} />
      <NewPassword />
    </FieldsForm>
  );
}

function ByMail({ rules, onMailed }: ForgotViewProps): ReactNode {
  const { setPreferences } = useActions();
  const { t } = useTranslation();
  const recovery = useCommand(recoverByMail);
  return (
    <FieldsForm
      action={t("forgot.send")}
      onSubmit={async ({ username = "", email = "" }) => {
        setPreferences({ lastUsername: username });
        onMailed((await recovery.submit({ username, email })).expiredMinutes);
      }}
    >
      <Field
        required
        name="username"
        label={t("fields.username")}
        autoComplete="username"
        autoCapitalize="none"
        maxLength={MAX_LOGIN_NAME_LENGTH}
        check={(name) =>
          PLAUSIBLE_NAME.test(name.trim()) || !faultIn(name, rules.fields.username)
            ? undefined
            : t("rules.account")
        }
      />
      <RuleField field="email" rule={{ ...rules.fields.email, required: true }} />
    </FieldsForm>
  );
}

export function ForgotView(props: ForgotViewProps): ReactNode {
  const { t } = useTranslation();
  const { CHNGPASSVERIF3 } = useStatus().info.whitelabel;
  return (
    <WayTabs
      ways={[
        CHNGPASSVERIF3 &&
          canTextCodes(props.rules) && {
            value: "mobileNum",
            label: t("register.byMobile"),
            icon: Smartphone,
            content: <ByPhone {...props} />,
          },
        props.rules.channels.includes("mail") && {
          value: "email",
          label: t("fields.email"),
          icon: Mail,
          content: <ByMail {...props} />,
        },
      ]}
    />
  );
}
