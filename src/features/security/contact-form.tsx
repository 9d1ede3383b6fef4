import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import type { ContactKind } from "../../protocol/accounts/member-calls";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import {
  bindContact,
  dropTypedContact,
  type Security,
  sendBindCode,
} from "../../protocol/accounts/security-calls";
import { Button } from "../../ui/controls/button";
import { CodeField } from "../../widgets/account/code-field";
import { FieldsForm, type Values } from "../../widgets/form/fields-form";
import { MobileField } from "../../widgets/account/mobile-field";
import { confirmationIn, ConfirmFields } from "../../widgets/account/payment-password";
import { ErrorAlert } from "../../widgets/query-view";
import { RuleField } from "../../widgets/account/rule-field";

interface ContactFormProps {
  readonly kind: ContactKind;
  readonly rules: AccountRules;
  readonly security: Security;
  readonly onDone: () => void;
}

/** Proves a number or an address. One that was only typed is filled in, to be proved, corrected or dropped. */
export function ContactForm({ kind, rules, security, onDone }: ContactFormProps): ReactNode {
  const { t } = useTranslation();
  const binding = useCommand(bindContact);
  const codeRequest = useCommand(sendBindCode);
  const dropping = useCommand(dropTypedContact);
  const typed = security[kind]?.typed;
  const contactIn = ({ mobileNum, email, countryDialingCode }: Values) => ({
    kind,
    value: mobileNum ?? email ?? "",
    countryDialingCode,
  });

  return (
    <>
      <FieldsForm
        action={t(typed ? "security.verify" : "security.save")}
        onSubmit={async ({ verificationCode = "", ...values }) => {
          await binding.submit({
            ...contactIn(values),
            ...confirmationIn(values),
            verificationCode,
          });
          onDone();
        }}
      >
        {kind === "mobile" ? (
          <MobileField countries={rules.countries} defaultNumber={typed} />
        ) : (
          <RuleField
            field="email"
            rule={{ ...rules.fields.email, required: true }}
            required={false}
            defaultValue={typed}
          />
        )}
        <CodeField
          needs={kind === "mobile" ? ["mobileNum", "countryDialingCode"] : ["email"]}
          send={(values) => codeRequest.submit(contactIn(values))}
        />
        <ConfirmFields />
      </FieldsForm>
      <ErrorAlert error={dropping.error} />
      {typed && (
        <Button
          variant="quiet"
          busy={dropping.pending}
          onClick={() => void dropping.run({ kind }).then((done) => done && onDone())}
        >
          {t("security.notMine")}
        </Button>
      )}
    </>
  );
}
