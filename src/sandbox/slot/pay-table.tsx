import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  PAY_LINES,
  PAYS,
  type PayingSymbol,
  SHORTEST_RUN,
} from "../../protocol/sandbox/engines/slot";
import { LinePaths } from "./line-paths";
import styles from "./slot.module.css";
import { SymbolIcon } from "./symbol-icon";

const PAYING_SYMBOLS = Object.keys(PAYS) as PayingSymbol[];

/** What each run pays, in line stakes. */
export function PayTable(): ReactNode {
  const { t } = useTranslation();
  return (
    <table className={styles.pays}>
      <caption>{t("sandbox.slot.payTable")}</caption>
      <thead>
        <tr>
          <td />
          {PAYS.crown.map((_pay, extra) => (
            <th key={extra} scope="col">
              ×{SHORTEST_RUN + extra}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PAYING_SYMBOLS.map((symbol) => (
          <tr key={symbol}>
            <th scope="row">
              <span className={styles.token}>
                <SymbolIcon symbol={symbol} />
              </span>
              {t(`sandbox.slot.symbols.${symbol}`)}
            </th>
            {PAYS[symbol].map((pay) => (
              <td key={pay}>{pay}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function LineChart({ lines }: { readonly lines: number }): ReactNode {
  const { t } = useTranslation();
  return (
    <ol className={styles.chart}>
      {PAY_LINES.slice(0, lines).map((rows, line) => (
        <li key={line}>
          <span
            role="img"
            aria-label={t("sandbox.slot.rows", { rows: rows.map((row) => row + 1).join(", ") })}
          >
            <LinePaths lines={[{ line }]} />
          </span>
          {line + 1}
        </li>
      ))}
    </ol>
  );
}
