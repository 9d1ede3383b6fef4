import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  DICE_SIDES,
  type DiceBet,
  dicePrize,
  MAX_CHANCE,
  MIN_CHANCE,
  winningRolls,
} from "../../protocol/sandbox/engines/dice";
import { Button } from "../../ui/controls/button";
import { Facts } from "../game/facts";
import { useFigures } from "../game/use-figures";
import styles from "./dice.module.css";

interface DiceControlsProps {
  readonly bet: DiceBet;
  readonly onChange: (bet: DiceBet) => void;
}

export function DiceControls({ bet, onChange }: DiceControlsProps): ReactNode {
  const { t } = useTranslation();
  const { percent, times } = useFigures();
  return (
    <>
      <div role="group" aria-label={t("sandbox.dice.side")} className={styles.sides}>
        {DICE_SIDES.map((side) => (
          <Button
            key={side}
            aria-pressed={side === bet.side}
            onClick={() => onChange({ ...bet, side })}
          >
            {t(`sandbox.dice.${side}`)}
          </Button>
        ))}
      </div>
      <label className={styles.chance}>
        {t("sandbox.dice.chance", { chance: percent(bet.chance * 10_000) })}
        <input
          type="range"
          min={MIN_CHANCE}
          max={MAX_CHANCE}
          value={bet.chance}
          onChange={(event) => onChange({ ...bet, chance: event.target.valueAsNumber })}
        />
      </label>
      <Facts
        facts={[
          [t("sandbox.dice.winsOn"), t("sandbox.dice.range", winningRolls(bet))],
          [t("sandbox.dice.pays"), times(dicePrize(bet, 100))],
        ]}
      />
    </>
  );
}
