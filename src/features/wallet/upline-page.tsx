import { CircleCheck, UserRoundX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { useOwnMoney } from "../../hooks/use-formats";
import { useQuery } from "../../hooks/use-query";
import { getUpline, MAX_REMARK_LENGTH, transferToUpline } from "../../protocol/calls/wallets";
import { Hint, Split, Stack } from "../../ui/blocks";
import { TextField } from "../../ui/form";
import { Outcome } from "../../ui/outcome";
import { Empty } from "../../ui/placeholder";
import { QueryView } from "../../widgets/query-view";
import { SendMoneyForm, WithPaymentPassword } from "../../widgets/send-money-form";
import { WalletFigures } from "../../widgets/wallet-figures";

function UplineTransfer({ upline }: { readonly upline: string }): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const command = useCommand(transferToUpline);
  const [remark, setRemark] = useState("");

  async function send(order: { amount: number; paymentPassword: string }): Promise<unknown> {
    const sent = await command.run({ ...order, remark: remark.trim() || undefined });
    if (sent) setRemark("");
    return sent;
  }

  return (
    <Split>
      <WithPaymentPassword>
        <SendMoneyForm action={t("transfer.submit", { upline })} command={command} onSend={send}>
          <TextField
            label={t("records.remark")}
            hint={t("transfer.remarkHint")}
            maxLength={MAX_REMARK_LENGTH}
            value={remark}
            onChange={setRemark}
          />
        </SendMoneyForm>
      </WithPaymentPassword>
      <Stack>
        <WalletFigures />
        <Hint>{t("transfer.final", { upline })}</Hint>
        {command.result && (
          <Outcome
            icon={CircleCheck}
            tone="gain"
            figure={money(command.result.amount)}
            title={t("transfer.sent")}
            text={t("transfer.arrived", { upline })}
          />
        )}
      </Stack>
    </Split>
  );
}

export function UplinePage(): ReactNode {
  const { t } = useTranslation();
  return (
    <QueryView query={useQuery(getUpline, {})}>
      {({ enabled, upline }) =>
        enabled && upline !== null ? (
          <UplineTransfer upline={upline} />
        ) : (
          <Empty
            icon={UserRoundX}
            text={t(enabled ? "errors.no_upline" : "errors.transfers_off")}
          />
        )
      }
    </QueryView>
  );
}
