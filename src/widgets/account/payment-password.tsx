import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useLogin } from "../../hooks/data/use-stores";
import { setPaymentPassword } from "../../protocol/accounts/password-calls";
import type { Confirmation } from "../../protocol/accounts/security-calls";
import { paymentPassword } from "../../protocol/fields";
import { CurrentPassword } from "./change-password-form";
import { Field, type FieldProps, FieldsForm, type Values } from "../form/fields-form";
import { FreshProofFields, freshProofIn } from "./fresh-proof";
import { SIX_DIGITS } from "./six-digits";

export function PaymentPasswordField(props: Partial<FieldProps>): ReactNode {
  const { t } = useTranslation();
  return (
    <Field
      secret
      name="paymentPassword"
      label={t("fields.paymentPassword")}
      check={(value) =>
        paymentPassword.safeParse(value).success ? undefined : t("paymentPassword.format")
      }
      {...SIX_DIGITS}
      {...props}
    />
  );
}

/** A new payment password and its confirmation, inside a `FieldsForm`. */
export function NewPaymentPassword(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PaymentPasswordField
        name="newPaymentPassword"
        label={t("paymentPassword.new")}
        hint={t("paymentPassword.hint")}
      />
      <Field
        secret
        name="confirmPaymentPassword"
        label={t("paymentPassword.confirm")}
        check={(value, { newPaymentPassword }) =>
          value === newPaymentPassword ? undefined : t("paymentPassword.differs")
        }
        {...SIX_DIGITS}
      />
    </>
  );
}

/** What guards a change to how the account is opened: a password as `currentPassword`, or a fresh proof. */
export function ConfirmFields(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  if (member?.hasPaymentPassword)
    return (
      <CurrentPassword name="currentPassword" label={t("fields.paymentPassword")} {...SIX_DIGITS} />
    );
  if (!member?.hasPassword) return <FreshProofFields />;
  return <CurrentPassword name="currentPassword" label={t("security.guards.password.title")} />;
}

export function confirmationIn(values: Values): Confirmation {
  return { currentPassword: values.currentPassword, proof: freshProofIn(values) };
}

/** Sets a first payment password. It is a form of its own, so it cannot stand inside another. */
export function PaymentPasswordSetup({ onDone }: { readonly onDone?: () => void }): ReactNode {
  const { t } = useTranslation();
  const saving = useCommand(setPaymentPassword);
  return (
    <FieldsForm
      action={t("paymentPassword.set")}
      onSubmit={async ({ newPaymentPassword = "", currentPassword, ...values }) => {
        await saving.submit({ ...freshProofIn(values), newPaymentPassword, currentPassword });
        onDone?.();
      }}
    >
      <NewPaymentPassword />
      <ConfirmFields />
    </FieldsForm>
  );
}
