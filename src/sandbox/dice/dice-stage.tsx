import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { type DiceBet, ROLLS, winningRolls } from "../../protocol/sandbox/engines/dice";
import { Reel } from "../game/reel";
import type { Scene } from "../game/scene";
import styles from "./dice.module.css";

const FACES = 10;
const DICE = [
  { worth: 10, spinMs: 900 },
  { worth: 1, spinMs: 1_400 },
];
const MS_PER_FACE = 100;
const MARKS = [0, 25, 50, 75, ROLLS - 1];

export function DiceStage(props: Scene & { readonly bet: DiceBet }): ReactNode {
  const { bet, draws: [roll] = [], previousDraws: [previousRoll] = [], isMoving } = props;
  const { t } = useTranslation();
  const isShown = roll !== undefined && !isMoving;

  return (
    <div className={styles.board}>
      <div
        role="img"
        aria-label={isShown ? t("sandbox.dice.rolled", { roll }) : t("sandbox.dice.dice")}
        className={styles.dice}
      >
        {DICE.map(({ worth, spinMs }) => {
          const faceOf = (value: number | undefined, turns = 0) =>
            value === undefined ? "?" : (Math.floor(value / worth) + turns) % FACES;
          const faces = Array.from({ length: spinMs / MS_PER_FACE }, (_, turns) =>
            faceOf(roll, turns),
          );
          return (
            <Reel
              key={worth}
              rows={1}
              cells={[...faces, faceOf(previousRoll)]}
              spinMs={isMoving ? spinMs : undefined}
              className={styles.die}
            />
          );
        })}
      </div>
      <div aria-hidden className={styles.track}>
        <span
          className={styles.zone}
          style={{ left: `${winningRolls(bet).from}%`, width: `${bet.chance}%` }}
        />
        {MARKS.map((mark) => (
          <span key={mark} className={styles.mark} style={{ left: `${mark + 0.5}%` }}>
            {mark}
          </span>
        ))}
        {isShown && (
          <span className={styles.pin} style={{ left: `${roll + 0.5}%` }}>
            {roll}
          </span>
        )}
      </div>
    </div>
  );
}
