import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import type { AccountRules } from "../../protocol/calls/register";
import { bindContact, type Security, sendBindCode } from "../../protocol/calls/security";
import { CodeField } from "../../widgets/code-field";
import { FieldsForm, type Values } from "../../widgets/fields-form";
import { MobileField } from "../../widgets/mobile-field";
import { RuleField } from "../../widgets/rule-field";
import { ConfirmField } from "./confirm-field";

interface ContactFormProps {
  readonly kind: "mobile" | "email";
  readonly rules: AccountRules;
  readonly security: Security;
  readonly onDone: () => void;
}

export function ContactForm({ kind, rules, security, onDone }: ContactFormProps): ReactNode {
  const { t } = useTranslation();
  const binding = useCommand(bindContact);
  const codeRequest = useCommand(sendBindCode);
  const contactIn = ({ mobileNum, email, countryDialingCode }: Values) => ({
    kind,
    value: mobileNum ?? email ?? "",
    countryDialingCode,
  });

  return (
    <FieldsForm
      action={t("security.save")}
      onSubmit={async (values) => {
        const { verificationCode = "", currentPassword } = values;
        await binding.submit({ ...contactIn(values), verificationCode, currentPassword });
        onDone();
      }}
    >
      {kind === "mobile" ? (
        <MobileField countries={rules.countries} />
      ) : (
        <RuleField
          field="email"
          rule={{ ...rules.fields.email, required: true }}
          required={false}
        />
      )}
      <CodeField
        needs={kind === "mobile" ? ["mobileNum", "countryDialingCode"] : ["email"]}
        send={(values) => codeRequest.submit(contactIn(values))}
      />
      <ConfirmField confirmWith={security.confirmWith} />
    </FieldsForm>
  );
}
