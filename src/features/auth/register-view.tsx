import { Smartphone, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWatch } from "react-hook-form";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useLanguage } from "../../hooks/formats/use-language";
import { useQuery } from "../../hooks/data/use-query";
import { useReferral } from "../../hooks/account/use-referral";
import { useStatus } from "../../hooks/data/use-stores";
import {
  type AccountRules,
  checkAffiliate,
  REFERRAL_CODE_LENGTH,
  register,
  registerByMobile,
} from "../../protocol/accounts/register-calls";
import { type CallError, hasCode, toCallError } from "../../protocol/errors";
import { type FieldName, REGISTER_FIELDS } from "../../protocol/accounts/register-fields";
import {
  registrationRules,
  type RegistrationWay,
} from "../../protocol/accounts/registration-rules";
import { CodeField } from "../../widgets/account/code-field";
import { FieldsForm, type Values } from "../../widgets/form/fields-form";
import { MobileField } from "../../widgets/account/mobile-field";
import { NewPassword, RuleField } from "../../widgets/account/rule-field";
import { TeamNotice } from "../../widgets/account/team-notice";
import { WarningDialog } from "../../widgets/account/warning-dialog";
import styles from "./auth.module.css";
import { CaptchaField } from "./captcha-field";
import { BirthdayField } from "../../widgets/account/birthday-field";
import { TermsField } from "./consent-fields";
import type { Enter } from "./use-entry";
import { canTextCodes, useMobileProof } from "./use-mobile-proof";
import { WayTabs } from "./way-tabs";

interface RegisterViewProps {
  readonly rules: AccountRules;
  readonly enter: Enter;
}

/** Says, before they register, what an agent's invitation code will let that agent see. */
function InvitationNotice({ linked }: { readonly linked: string | undefined }): ReactNode {
  const code = (
    useWatch<Values, "affiliateCode">({ name: "affiliateCode" }) ??
    linked ??
    ""
  ).trim();
  const { data } = useQuery(
    checkAffiliate,
    { code },
    { skip: code.length !== REFERRAL_CODE_LENGTH },
  );
  return data?.joinsTeam && <TeamNotice />;
}

function RegisterForm({
  rules,
  enter,
  way,
}: RegisterViewProps & { readonly way: RegistrationWay }): ReactNode {
  const { t } = useTranslation();
  const checking = useCommand(checkAffiliate);
  const registering = useCommand(way === "mobile" ? registerByMobile : register);
  const { language } = useLanguage();
  const referral = useReferral();
  const { fields, needsCode } = registrationRules(useStatus().info, way);
  const proof = useMobileProof(rules, "register");
  const [captchaRound, setCaptchaRound] = useState(0);
  const [warning, setWarning] = useState<CallError>();

  async function signUp({ affiliateCode, birthday = "", ...values }: Values) {
    if (affiliateCode) await checking.submit({ code: affiliateCode });
    return registering.submit({
      ...values,
      ...(needsCode && (await proof.prove(values))),
      affiliateCode,
      birthday,
      acceptTerms: true,
      language,
    });
  }

  function noteRefusal(error: unknown): never {
    if (hasCode(error, "invalid_affiliate_code")) setWarning(toCallError(error));
    else setCaptchaRound(captchaRound + 1);
    throw error;
  }

  function fieldFor(name: FieldName): ReactNode {
    const rule = fields[name];
    if (name === "password") return <NewPassword key={name} name={name} />;
    if (name === "captcha") return <CaptchaField key={name} required round={captchaRound} />;
    if (name !== "mobileNum") {
      const defaultValue = name === "affiliateCode" ? referral : undefined;
      return (
        <RuleField
          key={name}
          field={name}
          rule={rule}
          defaultValue={defaultValue}
          autoFocus={name === "username"}
        />
      );
    }
    return [
      <MobileField key={name} countries={rules.countries} rule={rule} />,
      needsCode && <CodeField key="code" required {...proof.field} />,
    ];
  }

  const shown = REGISTER_FIELDS.filter(
    (name) => fields[name].enabled || (name === "affiliateCode" && referral),
  );
  const [first = "username"] = way === "mobile" ? ["mobileNum" as const] : shown;
  const others = shown.filter((name) => name !== first && name !== "password");

  return (
    <FieldsForm
      action={t("register.submit")}
      onSubmit={(values) => enter(signUp(values).catch(noteRefusal))}
    >
      <div className={styles.columns}>
        {fieldFor(first)}
        {way === "username" && <BirthdayField minimumAge={rules.minimumAge} />}
        {fields.password.enabled && fieldFor("password")}
        {way === "mobile" && <BirthdayField minimumAge={rules.minimumAge} />}
        {others.map(fieldFor)}
      </div>
      <p className={styles.note}>{t("register.requiredNote")}</p>
      <InvitationNotice linked={referral} />
      <TermsField minimumAge={rules.minimumAge} />
      {warning && <WarningDialog error={warning} onClose={() => setWarning(undefined)} />}
    </FieldsForm>
  );
}

export function RegisterView(props: RegisterViewProps): ReactNode {
  const { t } = useTranslation();
  const { USERNAMEREG3, MOBILENUMREG3 } = useStatus().info.whitelabel;
  return (
    <WayTabs
      ways={[
        USERNAMEREG3 && {
          value: "register",
          label: t("login.byUsername"),
          icon: UserRound,
          content: <RegisterForm {...props} way="username" />,
        },
        MOBILENUMREG3 &&
          canTextCodes(props.rules) && {
            value: "registerMobile",
            label: t("register.byMobile"),
            icon: Smartphone,
            content: <RegisterForm {...props} way="mobile" />,
          },
      ]}
    />
  );
}
