import { ArrowDownToLine, ArrowUpFromLine, Undo2, WalletMinimal } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../../hooks/navigation/use-centre";
import { useCommand } from "../../hooks/data/use-command";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useQuery } from "../../hooks/data/use-query";
import {
  getMerchantWallet,
  recallWallets,
  type VendorWallet,
} from "../../protocol/cashier/wallet-calls";
import { Block, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Picture } from "../../ui/media/picture";
import { Empty } from "../../ui/layout/placeholder";
import { Amount } from "../../widgets/money/amount";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import { moneyFigure } from "../../widgets/records/record-columns";
import { WalletFigures } from "../../widgets/money/wallet-figures";
import { type Direction, MoveDialog } from "./move-dialog";
import styles from "./wallets.module.css";

interface WalletsProps {
  readonly isSingle: boolean;
  readonly wallets: readonly VendorWallet[];
}

function VendorWallets({ isSingle, wallets }: WalletsProps): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const [move, setMove] = useState<{ vendor: string; direction: Direction }>();
  const moving = wallets.find(({ vendor }) => vendor === move?.vendor);

  return (
    <Block title={t("wallets.vendors")} hint={t(isSingle ? "wallets.leftOver" : "wallets.split")}>
      <ul className={styles.wallets}>
        {wallets.map(({ vendor, name, iconUrl, balance, bonus }) => (
          <li key={vendor}>
            <Picture src={iconUrl} className={styles.logo} />
            <p>
              {name}
              <Amount value={balance} />
              {bonus > 0 && <small>{t("wallets.ofWhichBonus", { amount: money(bonus) })}</small>}
            </p>
            <div role="group" aria-label={name} className={styles.moves}>
              {(isSingle ? (["out"] as const) : (["in", "out"] as const)).map((direction) => (
                <Button
                  key={direction}
                  size="small"
                  disabled={direction === "out" && balance === 0}
                  onClick={() => setMove({ vendor, direction })}
                >
                  {t(`wallets.move.${direction}`)}
                </Button>
              ))}
            </div>
          </li>
        ))}
      </ul>
      {move && moving && (
        <MoveDialog wallet={moving} direction={move.direction} onClose={() => setMove(undefined)} />
      )}
    </Block>
  );
}

function Wallets({ isSingle, wallets }: WalletsProps): ReactNode {
  const { t } = useTranslation();
  const { open } = useCentre();
  const recall = useCommand(recallWallets);
  const atVendors = wallets.reduce((sum, { balance }) => sum + balance, 0);
  const hasVendors = wallets.length > 0;

  return (
    <>
      <WalletFigures more={hasVendors ? [moneyFigure(t("wallets.atVendors"), atVendors)] : []} />
      <Toolbar
        end={
          atVendors > 0 && (
            <Button icon={Undo2} busy={recall.pending} onClick={() => void recall.run({})}>
              {t("wallets.recall")}
            </Button>
          )
        }
      >
        <Button variant="primary" icon={ArrowDownToLine} onClick={() => open("depositv2")}>
          {t("deposit.title")}
        </Button>
        <Button icon={ArrowUpFromLine} onClick={() => open("withdraw")}>
          {t("withdraw.title")}
        </Button>
      </Toolbar>
      <ErrorAlert error={recall.error} />
      {hasVendors ? (
        <VendorWallets isSingle={isSingle} wallets={wallets} />
      ) : (
        <Empty icon={WalletMinimal} text={t("wallets.single")} />
      )}
    </>
  );
}

export function WalletPage(): ReactNode {
  const query = useQuery(getMerchantWallet, {});
  return <QueryView query={query}>{(wallets) => <Wallets {...wallets} />}</QueryView>;
}
