import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { CHANCES, OUTCOMES, type PickBet, pickPrize } from "../../protocol/sandbox/engines/pick";
import { useFigures } from "../game/use-figures";
import ticks from "../../ui/form/tick.module.css";
import styles from "./pick.module.css";

interface PickControlsProps {
  readonly bet: PickBet;
  readonly onChange: (bet: PickBet) => void;
}

export function PickControls({ bet, onChange }: PickControlsProps): ReactNode {
  const { t } = useTranslation();
  const { percent, times } = useFigures();
  return (
    <fieldset className={styles.outcomes}>
      <legend>{t("sandbox.pick.choose")}</legend>
      {OUTCOMES.map((outcome) => (
        <label key={outcome}>
          <input
            type="radio"
            className={ticks.tick}
            name="outcome"
            checked={outcome === bet.outcome}
            onChange={() => onChange({ ...bet, outcome })}
          />
          <b data-outcome={outcome} className={styles.letter}>
            {outcome}
          </b>
          <span>{t("sandbox.pick.chance", { chance: percent(CHANCES[outcome] * 10_000) })}</span>
          <strong>{times(pickPrize({ ...bet, outcome }, 100))}</strong>
        </label>
      ))}
    </fieldset>
  );
}
