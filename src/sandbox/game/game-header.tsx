import { FlaskConical } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Table } from "../../protocol/sandbox/calls";
import { currencyOf } from "../../protocol/money/currency";
import { RETURN_PPM } from "../../protocol/sandbox/engines/round";
import { localeOf } from "../../protocol/language/languages";
import { Picture } from "../../ui/media/picture";
import { TickingFigure } from "../../ui/data/ticking-figure";
import styles from "./game.module.css";
import { useFigures } from "./use-figures";

export function GameHeader({
  table,
  balance,
}: {
  readonly table: Table;
  readonly balance: number;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const { money, percent } = useFigures();
  const { game, isTrial } = table;

  // In a frame the portal shows the wallet, live and under the member's mask.
  const showsBalance = isTrial || window.self === window.top;

  return (
    <header className={styles.header}>
      <Picture src={game.iconUrl} className={styles.art} />
      <div className={styles.title}>
        <h1>{i18n.language === localeOf("TH") ? game.nameTh : game.name}</h1>
        <p>
          <b>
            <FlaskConical size={14} />
            {t(isTrial ? "sandbox.game.trialLabel" : "sandbox.game.label")}
          </b>
          {t("sandbox.game.return", { percent: percent(RETURN_PPM[game.rules.engine]) })}
        </p>
      </div>
      {showsBalance && (
        <p className={styles.balance}>
          <small>{t(isTrial ? "sandbox.game.credit" : "wallet.balance")}</small>
          <TickingFigure value={balance} text={money(balance, currencyOf(table))} />
        </p>
      )}
    </header>
  );
}
