import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAmountInput } from "../../hooks/formats/use-amount-input";
import type { Command } from "../../hooks/data/use-command";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useLogin, useWallet } from "../../hooks/data/use-stores";
import { errorText } from "../../i18n/error-text";
import type { Call } from "../../protocol/call";
import { type ErrorCode, hasCode } from "../../protocol/errors";
import { paymentPassword } from "../../protocol/fields";
import { cashIn } from "../../protocol/live/member-state";
import { MAX_AMOUNT } from "../../protocol/money/money";
import { Block, Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";
import { Form, NextStep } from "../../ui/form/form";
import { AmountField } from "./amount-field";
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
  readonly forfeitBonus?: boolean;
}

interface SendMoneyFormProps {
  /** What the submit button says. */
  readonly action: string;
  readonly range?: { readonly min: number; readonly max: number };
  readonly command: Pick<Command<Call>, "pending" | "error" | "reset">;
  /** Gives the result, or nothing if the money was not sent. Only a result empties the form. */
  readonly onSend: (order: MoneyOrder) => Promise<unknown>;
  /** Fields that stand above the amount. */
  readonly children?: ReactNode;
}

/** Sends cash out of the main wallet, for a withdrawal or a transfer. */
export function SendMoneyForm(props: SendMoneyFormProps): ReactNode {
  const { action, range, command, onSend, children } = props;
  const { t } = useTranslation();
  const wallet = useWallet();
  const money = useOwnMoney();
  const input = useAmountInput(range);
  const [secret, setSecret] = useState("");
  const [tried, setTried] = useState<{ amount?: number; secret: string }>();

  const isWellFormed = paymentPassword.safeParse(secret).success;
  const { error } = command;
  const about = (code: ErrorCode): string | undefined =>
    error && hasCode(error, code) ? errorText(t, error) : undefined;
  const [tooLittle, wrongSecret] = [about("insufficient_funds"), about("wrong_payment_password")];

  const forfeit = hasCode(error, "bonus_forfeit") && (error?.detail as { amount: number });

  async function submit(forfeitBonus?: true): Promise<void> {
    const amount = input.take();
    setTried({ amount, secret });
    if (amount === undefined || !isWellFormed) return;
    if (!(await onSend({ amount, paymentPassword: secret, forfeitBonus }))) return;
    input.clear();
    setSecret("");
    setTried(undefined);
  }

  const malformed = tried && !isWellFormed ? t("paymentPassword.format") : undefined;
  return (
    <Form onSubmit={() => void submit()}>
      {wallet.bonus > 0 && <Hint>{t("rewards.onlyPlayed", { amount: money(wallet.bonus) })}</Hint>}
      {children}
      <AmountField
        input={input}
        range={range}
        all={Math.min(cashIn(wallet), range?.max ?? MAX_AMOUNT)}
        error={tried?.amount === input.amount ? tooLittle : undefined}
      />
      <PaymentPasswordField
        value={secret}
        onChange={setSecret}
        error={malformed ?? (tried?.secret === secret ? wrongSecret : undefined)}
      />
      {!tooLittle && !wrongSecret && !forfeit && <ErrorAlert error={error} />}
      <Button type="submit" variant="primary" size="large" busy={command.pending}>
        {action}
      </Button>
      {forfeit && (
        <ConfirmDialog
          title={t("rewards.forfeitTitle")}
          action={t("rewards.forfeit")}
          onConfirm={() => void submit(true)}
          onCancel={command.reset}
        >
          {t("rewards.forfeitText", { amount: money(forfeit.amount) })}
        </ConfirmDialog>
      )}
    </Form>
  );
}
