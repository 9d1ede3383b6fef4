import { Landmark } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useKeptOrder } from "../../hooks/data/use-kept-order";
import { useQuery } from "../../hooks/data/use-query";
import { createDeposit, getDepositChannels } from "../../protocol/cashier/deposit-calls";
import { openWindow } from "../../ui/browser/open-window";
import { Empty } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";
import { DepositForm } from "./deposit-form";
import { DepositProgress } from "./deposit-progress";
import { LimitOffer } from "./limit-offer";
import { WhenVerified } from "./when-verified";

interface DepositDeskProps {
  /** Leaves the desk, where there is somewhere to go. */
  readonly onDone?: () => void;
}

/** Takes an order, opens its payment page, and follows it to its end. */
export function DepositDesk({ onDone }: DepositDeskProps): ReactNode {
  const { t } = useTranslation();
  const channels = useQuery(getDepositChannels, {});
  const { run, pending, error, result, earlier, reset } = useCommand(createDeposit);
  const [blocked, setBlocked] = useState(false);
  const [shown, forget] = useKeptOrder(result ?? earlier);

  function order(input: { amount: number; channel: string }): void {
    const address = run(input).then((deposit) => deposit?.paymentUrl);
    setBlocked(!openWindow(address, t("common.loading")));
  }

  function startAgain(): void {
    reset();
    forget();
  }

  if (shown)
    return <DepositProgress order={shown} blocked={blocked} onAgain={startAgain} onDone={onDone} />;
  return (
    <QueryView query={channels}>
      {({ channels: [first, ...others] }) =>
        first ? (
          <WhenVerified step="deposit">
            <LimitOffer />
            <DepositForm
              channels={[first, ...others]}
              pending={pending}
              error={error}
              onSubmit={order}
            />
          </WhenVerified>
        ) : (
          <Empty icon={Landmark} text={t("deposit.noChannel")} />
        )
      }
    </QueryView>
  );
}
