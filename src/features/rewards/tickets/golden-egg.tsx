import { type ReactNode, useId } from "react";
import { useMoney } from "../../../hooks/formats/use-formats";
import { Burst, fitText, SCENE_BOX, type SceneProps } from "./scene";
import styles from "./scenes.module.css";

const CRACK = "M-76 20 -52 34 -34 10 -12 32 10 8 32 32 54 12 76 20";
const UPPER_SHELL = `${CRACK}C74 -30 44 -86 0 -86S-74 -30 -76 20Z`;
const LOWER_SHELL = `${CRACK}C80 80 46 114 0 114S-80 80 -76 20Z`;

/** A mallet strikes three times, the shell cracks and flies open, and the prize rises out of it. */
export function GoldenEgg({ prize }: SceneProps): ReactNode {
  const money = useMoney();
  const goldId = useId();
  const gold = `url(#${goldId})`;
  const text = prize === undefined ? "" : money(prize);

  return (
    <svg viewBox={SCENE_BOX} className={styles.egg} data-playing={prize !== undefined}>
      <radialGradient id={goldId} gradientUnits="userSpaceOnUse" cx="-26" cy="-26" r="150">
        <stop stopColor="#fff6cf" />
        <stop offset=".35" stopColor="#f2c14e" />
        <stop offset="1" stopColor="#8a5a0c" />
      </radialGradient>
      <ellipse cy="126" rx="88" ry="18" fill="#6d0f16" />
      <ellipse cy="116" rx="88" ry="18" fill="#b31c26" stroke="#f2c766" strokeWidth="1.5" />
      <g className={styles.yolk}>
        <circle r="62" fill="#fff4d8" stroke="#f2c14e" strokeWidth="5" />
        <text fill="#6b4300" {...fitText(text, 108, 28)}>
          {text}
        </text>
      </g>
      <g className={styles.shell} fill={gold} stroke={gold}>
        <path d={LOWER_SHELL} />
        <path className={styles.lid} d={UPPER_SHELL} />
        <path className={styles.crack} d={CRACK} pathLength="1" />
      </g>
      <g className={styles.mallet}>
        <rect x="40" y="-116" width="108" height="9" rx="4" fill="#a8741a" />
        <rect x="22" y="-140" width="34" height="58" rx="7" fill="#c8202b" />
        <path d="M22 -128h34M22 -94h34" stroke="#f2c766" strokeWidth="4" />
      </g>
      <Burst />
    </svg>
  );
}
