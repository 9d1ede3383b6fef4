import type { ReactNode } from "react";
import { useMoney } from "../../../hooks/formats/use-formats";
import { Burst, fitText, SCENE_BOX, type SceneProps } from "./scene";
import styles from "./scenes.module.css";

const FLAP = "M-80 -70H80V-52Q0 28 -80 -52Z";

/** The seal drops off, the flap lifts, and a note with the prize slides out. */
export function RedEnvelope({ prize }: SceneProps): ReactNode {
  const money = useMoney();
  const text = prize === undefined ? "" : money(prize);

  return (
    <svg viewBox={SCENE_BOX} className={styles.envelope} data-playing={prize !== undefined}>
      <g className={styles.packet}>
        <rect x="-80" y="-70" width="160" height="190" rx="8" fill="#6d0f16" />
        <path className={styles.liftedFlap} d={FLAP} fill="#8f151d" />
        <g className={styles.note}>
          <rect x="-68" y="-58" width="136" height="150" rx="6" fill="#fff4d8" />
          <rect x="-62" y="-52" width="124" height="138" rx="3" fill="none" stroke="#d6a23c" />
          <text y="-14" fill="#8f151d" {...fitText(text, 116, 28)}>
            {text}
          </text>
        </g>
        <path d="M-80 -62Q0 -6 80 -62V112q0 8 -8 8H-72q-8 0 -8 -8Z" fill="#c8202b" />
        <g fill="none" stroke="#f2c766" strokeWidth="1.5" opacity=".8">
          <path d="M-70 -20V110H70V-20" />
          <path d="M0 28 28 56 0 84 -28 56ZM0 40 16 56 0 72 -16 56Z" />
          <path d="M-70 110a14 14 0 0 1 28 0a14 14 0 0 1 28 0a14 14 0 0 1 28 0a14 14 0 0 1 28 0a14 14 0 0 1 28 0" />
        </g>
        <path className={styles.flap} d={FLAP} fill="#e0333c" stroke="#f2c766" strokeWidth="1.5" />
        <g className={styles.seal}>
          <circle cy="-14" r="19" fill="#f2c766" stroke="#a8741a" strokeWidth="2" />
          <rect x="-6" y="-20" width="12" height="12" fill="#c8202b" stroke="#a8741a" />
        </g>
      </g>
      <Burst />
    </svg>
  );
}
