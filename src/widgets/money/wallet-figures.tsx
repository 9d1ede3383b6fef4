import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useWallet } from "../../hooks/data/use-stores";
import { cashIn } from "../../protocol/live/member-state";
import { type Figure, Figures } from "../../ui/data/figures";
import { Amount } from "./amount";

/** The member's cash, their bonus money and what is on hold, live. */
export function WalletFigures({ more = [] }: { readonly more?: readonly Figure[] }): ReactNode {
  const { t } = useTranslation();
  const wallet = useWallet();
  return (
    <Figures
      figures={[
        { label: t("wallets.cash"), value: <Amount value={cashIn(wallet)} /> },
        { label: t("wallets.bonus"), value: <Amount value={wallet.bonus} /> },
        { label: t("wallets.held"), value: <Amount value={wallet.held} /> },
        ...more,
      ]}
    />
  );
}
