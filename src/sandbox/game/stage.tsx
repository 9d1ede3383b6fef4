import { type ReactNode, useEffect, useRef } from "react";
import type { Bet } from "../../protocol/sandbox/engines/round";
import { DiceStage } from "../dice/dice-stage";
import { PickStage } from "../pick/pick-stage";
import { SlotStage } from "../slot/slot-stage";
import styles from "./game.module.css";
import type { Scene } from "./scene";

interface StageProps extends Scene {
  readonly bet: Bet;
  /** Called once nothing on the stage moves any more: at once, under reduced motion. */
  readonly onRest?: () => void;
  readonly children?: ReactNode;
}

export function Stage({ bet, onRest, children, ...scene }: StageProps): ReactNode {
  const stage = useRef<HTMLDivElement>(null);
  const { isMoving } = scene;

  useEffect(() => {
    if (!isMoving) return undefined;
    let isCurrent = true;
    const animations = stage.current?.getAnimations({ subtree: true }) ?? [];
    void Promise.allSettled(animations.map(({ finished }) => finished)).then(() => {
      if (isCurrent) onRest?.();
    });
    return () => {
      isCurrent = false;
    };
  }, [isMoving, onRest]);

  return (
    <div className={styles.stage}>
      <div ref={stage} className={styles.scene}>
        {bet.engine === "slot" && <SlotStage bet={bet} {...scene} />}
        {bet.engine === "dice" && <DiceStage bet={bet} {...scene} />}
        {bet.engine === "pick" && <PickStage bet={bet} {...scene} />}
      </div>
      {children}
    </div>
  );
}
