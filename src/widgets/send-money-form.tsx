import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAmountInput } from "../hooks/use-amount-input";
import { useLogin, useWallet } from "../hooks/use-stores";
import { errorText } from "../i18n/error-text";
import { type CallError, type ErrorCode, hasCode } from "../protocol/errors";
import { paymentPassword } from "../protocol/fields";
import { MAX_AMOUNT } from "../protocol/money";
import { Block } from "../ui/blocks";
import { Button } from "../ui/button";
import { Form, NextStep } from "../ui/form";
import { AmountField } from "./amount-field";
import { PaymentPasswordField, PaymentPasswordSetup } from "./payment-password";
import { ErrorAlert } from "./query-view";
import { WageringNote } from "./wagering-note";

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

interface SendMoneyFormProps {
  /** What the submit button says. */
  readonly action: string;
  readonly range?: { readonly min: number; readonly max: number };
  readonly command: { readonly pending: boolean; readonly error?: CallError };
  /** Gives the result, or nothing if the money was not sent. Only a result empties the form. */
  readonly onSend: (order: { amount: number; paymentPassword: string }) => Promise<unknown>;
  /** Fields that stand above the amount. */
  readonly children?: ReactNode;
}

/** Sends money out of the main wallet, for a withdrawal or a transfer. */
export function SendMoneyForm(props: SendMoneyFormProps): ReactNode {
  const { action, range, command, onSend, children } = props;
  const { t } = useTranslation();
  const { balance } = useWallet();
  const input = useAmountInput(range);
  const [secret, setSecret] = useState("");
  const [tried, setTried] = useState<{ amount?: number; secret: string }>();

  const isWellFormed = paymentPassword.safeParse(secret).success;
  const { error } = command;
  const about = (code: ErrorCode): string | undefined =>
    error && hasCode(error, code) ? errorText(t, error) : undefined;
  const [tooLittle, wrongSecret] = [about("insufficient_funds"), about("wrong_payment_password")];

  async function submit(): Promise<void> {
    const amount = input.take();
    setTried({ amount, secret });
    if (amount === undefined || !isWellFormed) return;
    if (!(await onSend({ amount, paymentPassword: secret }))) return;
    input.clear();
    setSecret("");
    setTried(undefined);
  }

  const malformed = tried && !isWellFormed ? t("paymentPassword.format") : undefined;
  return (
    <Form onSubmit={() => void submit()}>
      <WageringNote />
      {children}
      <AmountField
        input={input}
        range={range}
        all={Math.min(balance, range?.max ?? MAX_AMOUNT)}
        error={tried?.amount === input.amount ? tooLittle : undefined}
      />
      <PaymentPasswordField
        value={secret}
        onChange={setSecret}
        error={malformed ?? (tried?.secret === secret ? wrongSecret : undefined)}
      />
      {!tooLittle && !wrongSecret && <ErrorAlert error={error} />}
      <Button type="submit" variant="primary" size="large" busy={command.pending}>
        {action}
      </Button>
    </Form>
  );
}
