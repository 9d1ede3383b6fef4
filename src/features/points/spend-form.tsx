import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { paymentPassword } from "../../protocol/fields";
import { Field, FieldsForm, type Values } from "../../widgets/form/fields-form";
import { SIX_DIGITS } from "../../widgets/account/six-digits";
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
  const { t } = useTranslation();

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
        <Field
          secret
          name="paymentPassword"
          label={t("fields.paymentPassword")}
          check={(value) =>
            paymentPassword.safeParse(value).success ? undefined : t("paymentPassword.format")
          }
          {...SIX_DIGITS}
        />
      </FieldsForm>
    </WithPaymentPassword>
  );
}
