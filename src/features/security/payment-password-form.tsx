import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { useLogin } from "../../hooks/use-stores";
import { proofMethod, type ProofOffer } from "../../protocol/calls/codes";
import { sendPaymentPasswordCode, setPaymentPassword } from "../../protocol/calls/passwords";
import { Button } from "../../ui/button";
import { Alert } from "../../ui/form";
import { Field, FieldsForm, type Values } from "../../widgets/fields-form";
import {
  NewPaymentPassword,
  PaymentPasswordSetup,
  SIX_DIGITS,
} from "../../widgets/payment-password";
import { ProofFields } from "../../widgets/proof-fields";

interface PaymentPasswordFormProps {
  readonly offers: readonly ProofOffer[];
  readonly onDone: () => void;
}

/** Sets a payment password, changes it, or replaces a forgotten one. */
export function PaymentPasswordForm({ offers, onDone }: PaymentPasswordFormProps): ReactNode {
  const { t } = useTranslation();
  const saving = useCommand(setPaymentPassword);
  const codeRequest = useCommand(sendPaymentPasswordCode);
  const [forgotten, setForgotten] = useState(false);
  const hasOne = useLogin().member?.hasPaymentPassword;

  async function save({
    newPaymentPassword = "",
    paymentPassword,
    method,
    verificationCode,
  }: Values) {
    const proof = { method: proofMethod.safeParse(method).data, verificationCode };
    await saving.submit({ newPaymentPassword, paymentPassword, ...proof });
    onDone();
  }

  if (!hasOne) return <PaymentPasswordSetup onDone={onDone} />;
  if (forgotten && offers.length === 0) return <Alert>{t("paymentPassword.nothingBound")}</Alert>;
  return (
    <>
      <FieldsForm action={t("security.save")} onSubmit={save}>
        {forgotten ? (
          <ProofFields offers={offers} send={(method) => codeRequest.submit({ method })} />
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
