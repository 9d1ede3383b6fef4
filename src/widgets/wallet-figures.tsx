import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useWallet } from "../hooks/use-stores";
import { type Figure, Figures } from "../ui/figures";
import { Amount } from "./amount";

/** What the member can spend and what is on hold, live. */
export function WalletFigures({ more = [] }: { readonly more?: readonly Figure[] }): ReactNode {
  const { t } = useTranslation();
  const { balance, held } = useWallet();
  return (
    <Figures
      figures={[
        { label: t("wallets.available"), value: <Amount value={balance} /> },
        { label: t("wallets.held"), value: <Amount value={held} /> },
        ...more,
      ]}
    />
  );
}
