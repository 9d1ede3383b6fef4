import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ProofMethod, ProofOffer } from "../protocol/calls/codes";
import { SelectField } from "../ui/select-field";
import { CodeField, PlainCodeField } from "./code-field";
import { useField } from "./fields-form";

interface ProofFieldsProps {
  readonly offers: readonly ProofOffer[];
  readonly send: (method: ProofMethod) => Promise<{ expiredMinutes: number }>;
}

/** A choice among the ways to prove an account. Gives its form `method` and `verificationCode`. */
export function ProofFields({ offers, send }: ProofFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { value, onChange } = useField("method", undefined, offers[0]?.method);
  const method = value as ProofMethod;

  return (
    <>
      <SelectField
        label={t("proof.method")}
        value={method}
        choices={offers.map(({ method: offered, hint }) => ({
          value: offered,
          label: `${t(`proof.methods.${offered}`)} ${hint}`.trim(),
        }))}
        onChange={onChange}
      />
      {(method === "mobile" || method === "email") && (
        <CodeField key={method} send={() => send(method)} />
      )}
      {method === "authenticator" && <PlainCodeField />}
      {method === "payeeName" && (
        <PlainCodeField
          label={t("fields.payeeName")}
          inputMode="text"
          autoComplete="name"
          check={undefined}
        />
      )}
    </>
  );
}
