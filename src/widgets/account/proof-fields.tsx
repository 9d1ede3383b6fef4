import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ProofMethod, ProofOffer } from "../../protocol/accounts/code-calls";
import { SelectField } from "../../ui/form/select-field";
import { CodeField, PlainCodeField } from "./code-field";
import { useField } from "../form/fields-form";

interface ProofFieldsProps {
  /** The name of the code's field. */
  readonly name?: string;
  readonly offers: readonly ProofOffer[];
  readonly send: (method: ProofMethod) => Promise<{ expiredMinutes: number }>;
}

/** A choice among the ways to prove an account. Gives its form `method` and the code. */
export function ProofFields({
  name = "verificationCode",
  offers,
  send,
}: ProofFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { value, onChange } = useField("method", undefined, offers[0]?.method);
  const method = value as ProofMethod;

  return (
    <>
      {(offers.length > 1 || method !== "authenticator") && (
        <SelectField
          label={t("proof.method")}
          value={method}
          choices={offers.map(({ method: offered, hint }) => ({
            value: offered,
            label: `${t(`proof.methods.${offered}`)} ${hint}`.trim(),
          }))}
          onChange={onChange}
        />
      )}
      {(method === "mobile" || method === "email") && (
        <CodeField key={method} name={name} send={() => send(method)} />
      )}
      {method === "authenticator" && (
        <PlainCodeField
          name={name}
          inputMode="text"
          autoCapitalize="none"
          spellCheck={false}
          hint={t("proof.orRecovery")}
        />
      )}
      {method === "payeeName" && (
        <PlainCodeField
          name={name}
          label={t("fields.payeeName")}
          inputMode="text"
          autoComplete="name"
          check={undefined}
        />
      )}
    </>
  );
}
