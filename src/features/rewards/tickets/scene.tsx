import type { CSSProperties, ReactNode } from "react";
import type { Odds } from "../../../protocol/rewards/prizes";
import styles from "./scenes.module.css";

export interface SceneProps {
  readonly odds: Odds;
  /** Once it is given, the scene plays, and comes to rest on it. */
  readonly prize?: number | undefined;
}

export const SCENE_BOX = "-160 -160 320 320";

const SPARKS = 18;

/** Coins that fly out from the middle as a prize appears. */
export function Burst(): ReactNode {
  return (
    <g className={styles.burst}>
      {Array.from({ length: SPARKS }, (_, index) => {
        const flight = {
          "--turn": `${(360 / SPARKS) * index}deg`,
          "--reach": 105 + 20 * (index % 3),
        };
        return <circle key={index} r={3 + (index % 4)} style={flight as CSSProperties} />;
      })}
    </g>
  );
}

/** An amount, made smaller where it would be wider than `width`. */
export function fitText(text: string, width: number, largest: number): { fontSize: number } {
  return { fontSize: Math.min(largest, width / (0.6 * text.length)) };
}
