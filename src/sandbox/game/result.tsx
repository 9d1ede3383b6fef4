import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Currency } from "../../protocol/money/currency";
import { describeDraws } from "./describe-draws";
import styles from "./game.module.css";
import { useFigures } from "./use-figures";
import type { Rounds } from "./use-rounds";

/** A payout of no more than the stake is never called a win. */
export function Result({
  rounds,
  currency,
}: {
  readonly rounds: Rounds;
  readonly currency: Currency;
}): ReactNode {
  const { t } = useTranslation();
  const { money } = useFigures();
  const isReady = rounds.phase === "ready";
  const round = isReady && !rounds.error ? rounds.round : undefined;
  const verdict =
    round && (round.payout > round.stake ? "won" : round.payout ? "returned" : "lost");

  return (
    <p role="status" className={styles.result} data-verdict={verdict}>
      {round && verdict ? (
        <>
          <strong>{t(`sandbox.game.${verdict}`, { amount: money(round.payout, currency) })}</strong>{" "}
          {describeDraws(t, round)}
        </>
      ) : (
        t(isReady ? "sandbox.game.ready" : "sandbox.game.playing")
      )}
    </p>
  );
}
