import { CircleCheck } from "lucide-react";
import { type ComponentProps, type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { MAX_REMARK_LENGTH } from "../../protocol/cashier/wallet-calls";
import { TextField } from "../../ui/form/form";
import { Outcome } from "../../ui/layout/outcome";
import { type MoneyOrder, SendMoneyForm, WithPaymentPassword } from "./send-money-form";

interface Order extends MoneyOrder {
  readonly remark?: string;
}

interface TransferFormProps extends Pick<ComponentProps<typeof SendMoneyForm>, "command"> {
  readonly to: string;
  /** Gives the result, or nothing if the money was not sent. */
  readonly onSend: (order: Order) => Promise<unknown>;
}

/** Sends money to another member, up or down the team. */
export function TransferForm({ to, command, onSend }: TransferFormProps): ReactNode {
  const { t } = useTranslation();
  const [remark, setRemark] = useState("");

  async function send(order: Order): Promise<unknown> {
    const sent = await onSend({ ...order, remark: remark.trim() || undefined });
    if (sent) setRemark("");
    return sent;
  }

  return (
    <WithPaymentPassword>
      <SendMoneyForm action={t("transfer.submit", { upline: to })} command={command} onSend={send}>
        <TextField
          label={t("records.remark")}
          hint={t("transfer.remarkHint")}
          maxLength={MAX_REMARK_LENGTH}
          value={remark}
          onChange={setRemark}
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
