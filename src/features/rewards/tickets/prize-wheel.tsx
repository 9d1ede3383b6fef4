import type { CSSProperties, ReactNode } from "react";
import { useMoney } from "../../../hooks/formats/use-formats";
import { Burst, fitText, SCENE_BOX, type SceneProps } from "./scene";
import styles from "./scenes.module.css";

const RADIUS = 128;
const FULL_TURNS = 6;
const LAMPS = 24;

/** A slice that points up, `degrees` wide. */
function slicePath(degrees: number): string {
  const half = (degrees * Math.PI) / 360;
  const [x, y] = [RADIUS * Math.sin(half), -RADIUS * Math.cos(half)];
  return `M0 0L${-x} ${y}A${RADIUS} ${RADIUS} 0 0 1 ${x} ${y}Z`;
}

/** It stops with the middle of the prize's slice under the pointer, so no spin is a near miss. */
export function PrizeWheel({ odds, prize }: SceneProps): ReactNode {
  const money = useMoney();
  const degrees = 360 / odds.length;
  const won = odds.findIndex(({ amount }) => amount === prize);
  const rest = { "--rest": `${won < 0 ? 0 : FULL_TURNS * 360 - won * degrees}deg` };
  // With an odd number of slices the last one would match the first.
  const toneOf = (index: number): number =>
    index === odds.length - 1 && index % 2 === 0 ? 2 : index % 2;

  return (
    <svg viewBox={SCENE_BOX} className={styles.wheel} data-playing={prize !== undefined}>
      <circle r="143" fill="#7a4f0e" stroke="#f2c766" strokeWidth="4" />
      {Array.from({ length: LAMPS }, (_, index) => (
        <circle
          key={index}
          cy="-135"
          r="3"
          fill="#fff4d8"
          transform={`rotate(${(360 / LAMPS) * index})`}
        />
      ))}
      <circle r={RADIUS} fill="#0b1630" />
      <g className={styles.disc} style={rest as CSSProperties}>
        {odds.map(({ amount }, index) => (
          <g
            key={amount}
            className={styles.slice}
            data-tone={toneOf(index)}
            data-won={index === won}
            transform={`rotate(${index * degrees})`}
          >
            <path d={slicePath(degrees)} />
            <text x="80" transform="rotate(-90)" {...fitText(money(amount), 84, 17)}>
              {money(amount)}
            </text>
          </g>
        ))}
      </g>
      <circle r="24" fill="#f2c766" stroke="#7a4f0e" strokeWidth="4" />
      <circle r="8" fill="#7a4f0e" />
      <path className={styles.pointer} d="M-14 -156h28L0 -122Z" />
      <Burst />
    </svg>
  );
}
