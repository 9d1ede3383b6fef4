import { Landmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { useModal } from "../../hooks/use-modal";
import { useQuery } from "../../hooks/use-query";
import { createDeposit, getDepositChannels } from "../../protocol/calls/cashier";
import { Modal } from "../../ui/modal";
import { openWindow } from "../../ui/open-window";
import { Empty } from "../../ui/placeholder";
import { QueryView } from "../../widgets/query-view";
import { DepositForm } from "./deposit-form";
import { DepositProgress } from "./deposit-progress";

export function DepositModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("deposit");
  const channels = useQuery(getDepositChannels, {});
  const { run, pending, error, result, reset } = useCommand(createDeposit);
  const [blocked, setBlocked] = useState(false);

  function order(amount: number, channel: string): void {
    const address = run({ amount, channel }).then((deposit) => deposit?.paymentUrl);
    setBlocked(!openWindow(address, t("common.loading")));
  }

  return (
    <Modal title={t("deposit.title")} onClose={close}>
      {result ? (
        <DepositProgress order={result} blocked={blocked} onAgain={reset} onDone={close} />
      ) : (
        <QueryView query={channels}>
          {({ channels: [channel] }) =>
            channel ? (
              <DepositForm
                channel={channel}
                pending={pending}
                error={error}
                onSubmit={(amount) => order(amount, channel.channel)}
              />
            ) : (
              <Empty icon={Landmark} text={t("deposit.noChannel")} />
            )
          }
        </QueryView>
      )}
    </Modal>
  );
}
