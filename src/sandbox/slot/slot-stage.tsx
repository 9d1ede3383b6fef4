import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  lineWins,
  PAY_LINES,
  ROWS,
  type SlotBet,
  symbolsFrom,
} from "../../protocol/sandbox/engines/slot";
import { Reel } from "../game/reel";
import type { Scene } from "../game/scene";
import { LinePaths } from "./line-paths";
import styles from "./slot.module.css";
import { SymbolIcon } from "./symbol-icon";

const OPENING_STOPS = [3, 9, 15, 21, 27];
const FIRST_STOP_MS = 900;
const STOP_GAP_MS = 300;
const MS_PER_SYMBOL = 60;
const WINS_LISTED = 4;

export function SlotStage(props: Scene & { readonly bet: SlotBet }): ReactNode {
  const { bet, draws, previousDraws = OPENING_STOPS, isMoving } = props;
  const { t } = useTranslation();
  const stops = draws ?? OPENING_STOPS;
  const wins =
    draws && !isMoving ? lineWins(bet, draws).sort((a, b) => b.multiple - a.multiple) : [];

  function stateOf(reel: number, row: number): "won" | "idle" | undefined {
    if (wins.length === 0) return undefined;
    const won = wins.some(({ line, length }) => reel < length && PAY_LINES[line]?.[reel] === row);
    return won ? "won" : "idle";
  }
  const names = stops.map((stop, reel) =>
    symbolsFrom(reel, stop)
      .map((symbol) => t(`sandbox.slot.symbols.${symbol}`))
      .join(", "),
  );

  return (
    <div className={styles.machine}>
      <div
        role="img"
        aria-label={
          isMoving
            ? t("sandbox.game.playing")
            : t("sandbox.slot.reels", { symbols: names.join("; ") })
        }
        className={styles.reels}
      >
        {stops.map((stop, reel) => {
          const spinMs = FIRST_STOP_MS + reel * STOP_GAP_MS;
          const cells = [
            ...symbolsFrom(reel, stop, spinMs / MS_PER_SYMBOL),
            ...symbolsFrom(reel, previousDraws[reel] ?? 0),
          ].map((symbol, row) => (
            <span key={row} className={styles.cell} data-state={stateOf(reel, row)}>
              <SymbolIcon symbol={symbol} />
            </span>
          ));
          return (
            <Reel
              key={reel}
              rows={ROWS}
              cells={cells}
              spinMs={isMoving ? spinMs : undefined}
              className={styles.reel}
            />
          );
        })}
        <LinePaths lines={wins} />
      </div>
      <ul className={styles.wins}>
        {wins.slice(0, WINS_LISTED).map(({ line, symbol, length }) => (
          <li key={line}>
            {t("sandbox.slot.line", { number: line + 1 })}
            <SymbolIcon symbol={symbol} />
            <span className="visually-hidden">{t(`sandbox.slot.symbols.${symbol}`)}</span>×{length}
          </li>
        ))}
        {wins.length > WINS_LISTED && <li>+{wins.length - WINS_LISTED}</li>}
      </ul>
    </div>
  );
}
