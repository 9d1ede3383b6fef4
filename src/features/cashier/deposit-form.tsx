import { Landmark, ShieldCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useProtection } from "../../hooks/account/use-protection";
import { getLimitUse } from "../../protocol/protection/limit-use";
import { channelName, type DepositChannel } from "../../protocol/cashier/deposit-calls";
import type { CallError } from "../../protocol/errors";
import { Hint } from "../../ui/layout/blocks";
import { Chips } from "../../ui/controls/choices";
import { FieldsForm, SubmitButton } from "../../widgets/form/fields-form";
import { Emblem } from "../../ui/layout/outcome";
import { AmountField, useAmountIn } from "../../widgets/money/amount-field";
import { ExclusionAlert, ProtectionLink, ReviewAlert } from "../../widgets/account/protection-note";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./deposit.module.css";
import { UnpaidOrders } from "./unpaid-orders";

interface DepositFormProps {
  readonly channels: readonly [DepositChannel, ...DepositChannel[]];
  readonly pending: boolean;
  readonly error: CallError | undefined;
  readonly onSubmit: (order: { amount: number; channel: string }) => void;
}

export function DepositForm({ channels, pending, error, onSubmit }: DepositFormProps): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const [chosen, choose] = useState<string>();
  const { channel, title, ...range } =
    channels.find((one) => one.channel === chosen) ?? channels[0];
  const amountIn = useAmountIn();

  const protection = useProtection(getLimitUse).data;
  if (protection?.exclusion) return <ExclusionAlert {...protection.exclusion} />;
  if (protection?.underReview) return <ReviewAlert />;
  const room = protection?.limits
    .concat(protection.imposed)
    .filter(({ kind }) => kind === "deposit")
    .map(({ amount, used }) => Math.max(0, amount - used));

  const isSandbox = channel === "sandbox";
  return (
    <FieldsForm onSubmit={(values) => onSubmit({ amount: amountIn(values), channel })}>
      {channels.length > 1 && (
        <Chips
          label={t("deposit.channel")}
          value={channel}
          choices={channels.map((one) => ({
            value: one.channel,
            label: channelName(t, one),
          }))}
          onChange={choose}
        />
      )}
      <div className={styles.channel}>
        <Emblem icon={isSandbox ? ShieldCheck : Landmark} tone="neutral" />
        <p>
          <strong>{channelName(t, { channel, title })}</strong>
          {isSandbox && t("sandbox.payment.note")}
        </p>
      </div>
      <AmountField range={range} autoFocus />
      {!!room?.length && <Hint>{t("deposit.room", { amount: money(Math.min(...room)) })}</Hint>}
      {!!room?.length && <UnpaidOrders />}
      <ErrorAlert error={error} />
      <SubmitButton size="large" busy={pending}>
        {t("deposit.submit")}
      </SubmitButton>
      <ProtectionLink />
    </FieldsForm>
  );
}
