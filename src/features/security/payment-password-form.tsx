import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useLogin } from "../../hooks/data/use-stores";
import { setPaymentPassword } from "../../protocol/accounts/password-calls";
import { Button } from "../../ui/controls/button";
import { Field, FieldsForm, type Values } from "../../widgets/form/fields-form";
import { FreshProofFields, freshProofIn } from "../../widgets/account/fresh-proof";
import { NewPaymentPassword, PaymentPasswordSetup } from "../../widgets/account/payment-password";
import { SIX_DIGITS } from "../../widgets/account/six-digits";

/** Sets a payment password, changes it, or replaces a forgotten one. */
export function PaymentPasswordForm({ onDone }: { readonly onDone: () => void }): ReactNode {
  const { t } = useTranslation();
  const saving = useCommand(setPaymentPassword);
  const [forgotten, setForgotten] = useState(false);
  const hasOne = useLogin().member?.hasPaymentPassword;

  async function save({ newPaymentPassword = "", paymentPassword, ...values }: Values) {
    await saving.submit({ ...freshProofIn(values), newPaymentPassword, paymentPassword });
    onDone();
  }

  if (!hasOne) return <PaymentPasswordSetup onDone={onDone} />;
  return (
    <>
      <FieldsForm action={t("security.save")} onSubmit={save}>
        {forgotten ? (
          <FreshProofFields />
        ) : (
          <Field secret name="paymentPassword" label={t("paymentPassword.old")} {...SIX_DIGITS} />
        )}
        <NewPaymentPassword />
      </FieldsForm>
      {!forgotten && (
        <Button variant="quiet" onClick={() => setForgotten(true)}>
          {t("paymentPassword.forgot")}
        </Button>
      )}
    </>
  );
}
