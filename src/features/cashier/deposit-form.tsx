import { ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useMoney } from "../../hooks/use-formats";
import { useStatus } from "../../hooks/use-stores";
import { readAmount } from "../../i18n/read-amount";
import type { DepositChannel } from "../../protocol/calls/cashier";
import type { CallError } from "../../protocol/errors";
import { MAX_AMOUNT_LENGTH, symbolOf, toDecimal } from "../../protocol/money";
import { Button } from "../../ui/button";
import { Form, TextField } from "../../ui/form";
import { Emblem } from "../../ui/outcome";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./deposit.module.css";

/** The quick amounts, as multiples of the channel's minimum. */
const MULTIPLES = [1, 5, 10, 20, 50, 100];

interface DepositFormProps {
  readonly channel: DepositChannel;
  readonly pending: boolean;
  readonly error: CallError | undefined;
  readonly onSubmit: (amount: number) => void;
}

export function DepositForm({ channel, pending, error, onSubmit }: DepositFormProps): ReactNode {
  const { t, i18n } = useTranslation();
  const { currency } = useStatus().info;
  const money = useMoney();
  const [text, setText] = useState("");
  const [tried, setTried] = useState(false);
  const { min, max } = channel;
  const { amount, problem } = readAmount(text, { currency, min, max }, i18n);

  function submit(): void {
    setTried(true);
    if (amount !== undefined) onSubmit(amount);
  }

  return (
    <Form onSubmit={submit}>
      {channel.channel === "sandbox" && (
        <div className={styles.channel}>
          <Emblem icon={ShieldCheck} tone="neutral" />
          <p>
            <strong>{t("sandbox.payment.name")}</strong>
            {t("sandbox.payment.note")}
          </p>
        </div>
      )}
      <TextField
        label={t("amount.label")}
        name="amount"
        inputMode="decimal"
        autoComplete="off"
        autoFocus
        maxLength={MAX_AMOUNT_LENGTH}
        prefix={symbolOf(currency)}
        value={text}
        onChange={setText}
        hint={t("amount.range", { min: money(min), max: money(max) })}
        error={tried ? problem : undefined}
      />
      <div role="group" aria-label={t("amount.quick")} className={styles.quick}>
        {MULTIPLES.map((multiple) => multiple * min)
          .filter((quick) => quick <= max)
          .map((quick) => (
            <Button
              key={quick}
              aria-pressed={quick === amount}
              onClick={() => setText(toDecimal(quick, currency))}
            >
              {money(quick)}
            </Button>
          ))}
      </div>
      <ErrorAlert error={error} />
      <Button type="submit" variant="primary" size="large" busy={pending}>
        {t("deposit.submit")}
      </Button>
    </Form>
  );
}
