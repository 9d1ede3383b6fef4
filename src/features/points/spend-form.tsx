import type { ReactNode } from "react";
import { FieldsForm, type Values } from "../../widgets/form/fields-form";
import { PaymentPasswordField } from "../../widgets/account/payment-password";
import { WithPaymentPassword } from "../../widgets/money/send-money-form";

interface SpendFormProps {
  readonly action: string;
  readonly onSpend: (values: Values & { paymentPassword: string }) => Promise<void>;
  /** A refusal may mean that what is on screen is out of date. */
  readonly onRefused: () => void;
  readonly children: ReactNode;
}

/** Spends points, behind the payment password. */
export function SpendForm({ action, onSpend, onRefused, children }: SpendFormProps): ReactNode {
  async function submit(values: Values): Promise<void> {
    try {
      await onSpend({ paymentPassword: "", ...values });
    } catch (refusal) {
      onRefused();
      throw refusal;
    }
  }

  return (
    <WithPaymentPassword>
      <FieldsForm action={action} onSubmit={submit}>
        {children}
        <PaymentPasswordField />
      </FieldsForm>
    </WithPaymentPassword>
  );
}
