import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useLogin, useWallet } from "../../hooks/data/use-stores";
import { type CallError, hasCode, toCallError } from "../../protocol/errors";
import { cashIn } from "../../protocol/live/member-state";
import { MAX_AMOUNT } from "../../protocol/money/money";
import { Block, Hint } from "../../ui/layout/blocks";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";
import { NextStep } from "../../ui/form/form";
import { FieldsForm, type Values } from "../form/fields-form";
import { AmountField, useAmountIn } from "./amount-field";
import { PaymentPasswordField, PaymentPasswordSetup } from "../account/payment-password";
import { ErrorAlert } from "../query-view";

/** Shows its children once the member has a payment password, and until then sets one up. */
export function WithPaymentPassword({ children }: { readonly children: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const [isJustSet, setJustSet] = useState(false);
  if (useLogin().member?.hasPaymentPassword)
    return <NextStep reached={isJustSet}>{children}</NextStep>;
  return (
    <Block title={t("payout.passwordFirst")} hint={t("payout.passwordWhy")}>
      <PaymentPasswordSetup onDone={() => setJustSet(true)} />
    </Block>
  );
}

export interface MoneyOrder {
  readonly amount: number;
  readonly paymentPassword: string;
  readonly remark?: string;
  readonly forfeitBonus?: boolean;
}

interface SendMoneyFormProps {
  /** What the submit button says. */
  readonly action: string;
  readonly range?: { readonly min: number; readonly max: number };
  /** The command's own, which warns that an earlier try went through. */
  readonly error: CallError | undefined;
  /** Rejects if the money was not sent. Only a result empties the form. */
  readonly onSend: (order: MoneyOrder) => Promise<unknown>;
  /** Fields that stand above the amount. */
  readonly children?: ReactNode;
}

/** Sends cash out of the main wallet, for a withdrawal or a transfer. */
export function SendMoneyForm({
  action,
  range,
  error,
  onSend,
  children,
}: SendMoneyFormProps): ReactNode {
  const { t } = useTranslation();
  const wallet = useWallet();
  const money = useOwnMoney();
  const amountIn = useAmountIn();
  const [forfeit, setForfeit] = useState<{ amount: number; answer: (yes: boolean) => void }>();

  async function submit(values: Values, clear: () => void): Promise<void> {
    const { paymentPassword = "", remark } = values;
    const order = { amount: amountIn(values), paymentPassword, remark };
    try {
      await onSend(order);
    } catch (refusal) {
      if (!hasCode(refusal, "bonus_forfeit")) throw refusal;
      const { amount } = toCallError(refusal).detail as { amount: number };
      const agrees = await new Promise<boolean>((answer) => setForfeit({ amount, answer }));
      setForfeit(undefined);
      if (!agrees) return;
      await onSend({ ...order, forfeitBonus: true });
    }
    clear();
  }

  return (
    <FieldsForm action={action} onSubmit={submit}>
      {wallet.bonus > 0 && <Hint>{t("rewards.onlyPlayed", { amount: money(wallet.bonus) })}</Hint>}
      {children}
      <AmountField range={range} all={Math.min(cashIn(wallet), range?.max ?? MAX_AMOUNT)} />
      <PaymentPasswordField />
      <ErrorAlert error={error} />
      {forfeit && (
        <ConfirmDialog
          title={t("rewards.forfeitTitle")}
          action={t("rewards.forfeit")}
          onConfirm={() => forfeit.answer(true)}
          onCancel={() => forfeit.answer(false)}
        >
          {t("rewards.forfeitText", { amount: money(forfeit.amount) })}
        </ConfirmDialog>
      )}
    </FieldsForm>
  );
}
