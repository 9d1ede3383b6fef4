import { Eye, EyeOff, RefreshCw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useAge } from "../../hooks/data/use-age";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import {
  isLoaded,
  useLink,
  usePreferences,
  useStatus,
  useWallet,
} from "../../hooks/data/use-stores";
import { currencyOf } from "../../protocol/money/currency";
import { cashIn } from "../../protocol/live/member-state";
import { IconButton } from "../../ui/controls/button";
import { TickingFigure } from "../../ui/data/ticking-figure";
import styles from "./balance.module.css";
import { useIsPhone } from "../../ui/layout/use-is-phone";

/** The one component that a change of balance re-renders. */
function BalanceFigure({ testId }: { readonly testId?: string }): ReactNode {
  const wallet = useWallet();
  const { masked } = usePreferences();
  const money = useOwnMoney();
  const status = useStatus();
  // Only the status says what the minor unit is.
  const named = wallet.currency === status.info.currency ? status.info : isLoaded(status) && wallet;
  if (!isLoaded(wallet) || !named) return <span aria-hidden>–</span>;

  // Under the mask even a flash would tell a win from a loss.
  const { balance } = wallet;
  return (
    <TickingFigure
      key={String(masked)}
      value={masked ? 0 : balance}
      text={money(balance, { currency: currencyOf(named) })}
      testId={testId}
    />
  );
}

function Age({ sinceMs }: { readonly sinceMs: number }): ReactNode {
  const { t } = useTranslation();
  return <span className={styles.stale}>{t("wallet.asOf", { age: useAge(sinceMs) })}</span>;
}

function CashAndBonus(): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const wallet = useWallet();
  const parts = { cash: money(cashIn(wallet)), bonus: money(wallet.bonus) };
  return t(useIsPhone() ? "wallet.withBonus" : "wallet.parts", parts);
}

function Caption(): ReactNode {
  const { t } = useTranslation();
  const { staleSinceMs } = useLink();
  const { bonus } = useWallet();
  if (staleSinceMs !== null) return <Age sinceMs={staleSinceMs} />;
  return bonus > 0 ? <CashAndBonus /> : t("wallet.balance");
}

function RefreshButton(): ReactNode {
  const { t } = useTranslation();
  const { refresh } = useActions();
  const [turns, setTurns] = useState(0);
  return (
    <IconButton
      size="small"
      icon={RefreshCw}
      label={t("wallet.refresh")}
      className={styles.refresh}
      style={{ "--turns": turns } as object}
      onClick={() => {
        refresh();
        setTurns(turns + 1);
      }}
    />
  );
}

/** A `copy` repeats the header's, where something covers that. */
export function Balance({ copy = false }: { readonly copy?: boolean }): ReactNode {
  const { t } = useTranslation();
  const { masked } = usePreferences();
  const { setPreferences } = useActions();

  return (
    <div className={styles.balance}>
      <div className={styles.figures}>
        <span className={styles.caption}>
          <Caption />
        </span>
        <BalanceFigure testId={copy ? undefined : "balance"} />
      </div>
      <IconButton
        size="small"
        icon={masked ? EyeOff : Eye}
        label={t(masked ? "wallet.show" : "wallet.hide")}
        onClick={() => setPreferences({ masked: !masked })}
      />
      <RefreshButton />
    </div>
  );
}
