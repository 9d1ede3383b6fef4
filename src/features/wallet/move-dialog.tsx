import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useWallet } from "../../hooks/data/use-stores";
import { moveWalletMoney, type VendorWallet } from "../../protocol/cashier/wallet-calls";
import { Figures } from "../../ui/data/figures";
import { FieldsForm, type Values } from "../../widgets/form/fields-form";
import { Modal } from "../../ui/overlays/modal";
import { AmountField, useAmountIn } from "../../widgets/money/amount-field";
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
  const amountIn = useAmountIn();
  const { submit, error } = useCommand(moveWalletMoney);

  async function move(values: Values): Promise<void> {
    await submit({ vendor: wallet.vendor, direction, amount: amountIn(values) });
    onClose();
  }

  return (
    <Modal title={t(`wallets.moveTitle.${direction}`, { vendor: wallet.name })} onClose={onClose}>
      <FieldsForm action={t(`wallets.move.${direction}`)} onSubmit={move}>
        <Figures
          figures={[
            moneyFigure(t("wallets.main"), balance),
            moneyFigure(wallet.name, wallet.balance),
          ]}
        />
        <AmountField all={direction === "in" ? balance : wallet.balance} autoFocus />
        <ErrorAlert error={error} />
      </FieldsForm>
    </Modal>
  );
}
