import { CircleCheck } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { MAX_REMARK_LENGTH } from "../../protocol/cashier/wallet-calls";
import { Outcome } from "../../ui/layout/outcome";
import { anything, Field } from "../form/fields-form";
import { SendMoneyForm, WithPaymentPassword } from "./send-money-form";

interface TransferFormProps extends Pick<ComponentProps<typeof SendMoneyForm>, "error" | "onSend"> {
  readonly to: string;
}

/** Sends money to another member, up or down the team. */
export function TransferForm({ to, ...sending }: TransferFormProps): ReactNode {
  const { t } = useTranslation();
  return (
    <WithPaymentPassword>
      <SendMoneyForm action={t("transfer.submit", { upline: to })} {...sending}>
        <Field
          name="remark"
          label={t("records.remark")}
          hint={t("transfer.remarkHint")}
          maxLength={MAX_REMARK_LENGTH}
          check={anything}
        />
      </SendMoneyForm>
    </WithPaymentPassword>
  );
}

interface TransferSentProps {
  readonly to: string;
  readonly amount: number;
}

export function TransferSent({ to, amount }: TransferSentProps): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  return (
    <Outcome
      icon={CircleCheck}
      tone="gain"
      figure={money(amount)}
      title={t("transfer.sent")}
      text={t("transfer.arrived", { upline: to })}
    />
  );
}
