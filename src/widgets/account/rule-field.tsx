import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStatus } from "../../hooks/data/use-stores";
import { MAX_PASSWORD_LENGTH } from "../../protocol/fields";
import {
  faultIn,
  type FieldName,
  type FieldRule,
  MAX_FIELD_LENGTH,
} from "../../protocol/accounts/register-fields";
import { Field, type FieldProps } from "../form/fields-form";
import { SIX_DIGITS } from "./six-digits";

const LOOKS: Partial<Record<FieldName, Partial<FieldProps>>> = {
  username: { autoComplete: "username", autoCapitalize: "none", spellCheck: false },
  password: { secret: true, autoComplete: "new-password", maxLength: MAX_PASSWORD_LENGTH },
  paymentPassword: { secret: true, ...SIX_DIGITS },
  email: { type: "email", autoComplete: "email" },
  payeeName: { autoComplete: "name", autoCapitalize: "words" },
  address: { autoComplete: "street-address" },
  whatsapp: { inputMode: "tel", autoComplete: "tel" },
  qqNum: { inputMode: "numeric" },
};

const rangeOf = ({ minLength, maxLength }: FieldRule): string =>
  minLength === maxLength ? String(minLength) : `${minLength} - ${maxLength}`;

function messageFor(
  t: TFunction,
  field: FieldName,
  rule: FieldRule,
  value: string,
): string | undefined {
  const fault = faultIn(value, rule);
  if (!fault) return undefined;
  if (fault === "required") return t("common.required");
  if (fault === "hidden") return t("rules.hidden");

  const range = rangeOf(rule);
  if (fault === "length") {
    return t(field === "password" ? "rules.passwordLength" : "rules.length", { range });
  }
  if (field === "affiliateCode") return t("errors.invalid_affiliate_code");
  if (field === "email") return t("rules.email");
  const format =
    field === "username" ? t("rules.account") : t("rules.format", { field: t(`fields.${field}`) });
  return rule.patternId === "any" ? format : `${format}: ${t(`patterns.${rule.patternId}`)}`;
}

interface RuleFieldProps extends Partial<FieldProps> {
  readonly field: FieldName;
  readonly rule: FieldRule;
}

/** A field that checks itself by one of the operator's rules, as the server will. */
export function RuleField({ field, rule, ...rest }: RuleFieldProps): ReactNode {
  const { t } = useTranslation();
  const explained = ["username", "password", "paymentPassword"].includes(field);
  const hint = [t("rules.characters", { range: rangeOf(rule) })];
  if (rule.patternId !== "any") hint.push(t(`patterns.${rule.patternId}`));

  return (
    <Field
      name={field}
      label={t(`fields.${field}`)}
      required={rule.required}
      hint={explained ? hint.join(", ") : undefined}
      placeholder={rule.required ? undefined : t("rules.optional")}
      maxLength={4 * MAX_FIELD_LENGTH}
      check={(value) => messageFor(t, field, rule, value)}
      {...LOOKS[field]}
      {...rest}
    />
  );
}

/** A password being chosen, and its confirmation. */
export function NewPassword({
  name = "newPassword",
}: {
  readonly name?: "password" | "newPassword";
}): ReactNode {
  const { t } = useTranslation();
  const rule = useStatus().info.register.password;
  return (
    <>
      <RuleField field="password" rule={rule} name={name} label={t(`fields.${name}`)} />
      <Field
        {...LOOKS.password}
        required
        name="confirmPassword"
        label={t("fields.confirmPassword")}
        check={(value, others) =>
          value === others[name]?.trim() ? undefined : t("rules.confirmation")
        }
      />
    </>
  );
}
