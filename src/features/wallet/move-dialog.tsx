import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAmountInput } from "../../hooks/formats/use-amount-input";
import { useCommand } from "../../hooks/data/use-command";
import { useWallet } from "../../hooks/data/use-stores";
import { moveWalletMoney, type VendorWallet } from "../../protocol/cashier/wallet-calls";
import { Button } from "../../ui/controls/button";
import { Figures } from "../../ui/data/figures";
import { Form } from "../../ui/form/form";
import { Modal } from "../../ui/overlays/modal";
import { AmountField } from "../../widgets/money/amount-field";
import { ErrorAlert } from "../../widgets/query-view";
import { moneyFigure } from "../../widgets/records/record-columns";

export type Direction = "in" | "out";

interface MoveDialogProps {
  readonly wallet: VendorWallet;
  readonly direction: Direction;
  readonly onClose: () => void;
}

export function MoveDialog({ wallet, direction, onClose }: MoveDialogProps): ReactNode {
  const { t } = useTranslation();
  const { balance } = useWallet();
  const input = useAmountInput();
  const { run, pending, error } = useCommand(moveWalletMoney);

  async function move(): Promise<void> {
    const amount = input.take();
    if (amount !== undefined && (await run({ vendor: wallet.vendor, direction, amount })))
      onClose();
  }

  return (
    <Modal title={t(`wallets.moveTitle.${direction}`, { vendor: wallet.name })} onClose={onClose}>
      <Form onSubmit={() => void move()}>
        <Figures
          figures={[
            moneyFigure(t("wallets.main"), balance),
            moneyFigure(wallet.name, wallet.balance),
          ]}
        />
        <AmountField input={input} all={direction === "in" ? balance : wallet.balance} autoFocus />
        <ErrorAlert error={error} />
        <Button type="submit" variant="primary" size="large" busy={pending}>
          {t(`wallets.move.${direction}`)}
        </Button>
      </Form>
    </Modal>
  );
}
