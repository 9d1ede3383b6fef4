import { UserRoundX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { getUpline, transferToUpline } from "../../protocol/cashier/wallet-calls";
import { Hint, Split, Stack } from "../../ui/layout/blocks";
import { Empty } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";
import { TransferForm, TransferSent } from "../../widgets/money/transfer-form";
import { WalletFigures } from "../../widgets/money/wallet-figures";

function UplineTransfer({ upline }: { readonly upline: string }): ReactNode {
  const { t } = useTranslation();
  const command = useCommand(transferToUpline);

  return (
    <Split>
      <TransferForm to={upline} error={command.error} onSend={command.submit} />
      <Stack>
        <WalletFigures />
        <Hint>{t("transfer.final", { upline })}</Hint>
        {command.result && <TransferSent to={upline} amount={command.result.amount} />}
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
