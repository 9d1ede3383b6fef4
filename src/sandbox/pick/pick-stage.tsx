import type { CSSProperties, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import {
  CHANCES,
  firstTicketOf,
  holderOf,
  OUTCOMES,
  type PickBet,
  TICKETS,
} from "../../protocol/sandbox/engines/pick";
import type { Scene } from "../game/scene";
import styles from "./pick.module.css";

const EXTRA_TURNS = 4;
const RADIUS = 35;

/** How far the wheel turns to bring the middle of a ticket under the pointer. */
const turnsTo = (ticket = 0): number => -(ticket + 0.5) / TICKETS;

export function PickStage(props: Scene & { readonly bet: PickBet }): ReactNode {
  const { bet, draws: [ticket] = [], previousDraws: [previousTicket] = [], isMoving } = props;
  const { t } = useTranslation();
  const outcome = ticket === undefined || isMoving ? undefined : holderOf(ticket);
  const turns = {
    "--from": `${turnsTo(previousTicket) - EXTRA_TURNS}turn`,
    "--to": `${turnsTo(ticket)}turn`,
  };

  return (
    <div
      role="img"
      aria-label={outcome ? t("sandbox.pick.drawn", { outcome }) : t("sandbox.pick.wheel")}
      className={styles.dial}
    >
      <svg
        viewBox="-50 -50 100 100"
        className={styles.wheel}
        data-spinning={isMoving}
        style={turns as CSSProperties}
      >
        <circle r={48} className={styles.rim} />
        {OUTCOMES.map((name) => {
          const middle = (360 * (firstTicketOf(name) + CHANCES[name] / 2)) / TICKETS;
          return (
            <g key={name} data-outcome={name} className={styles.sector}>
              <circle
                r={RADIUS}
                pathLength={TICKETS}
                strokeDasharray={`${CHANCES[name] - 0.3} ${TICKETS}`}
                strokeDashoffset={-firstTicketOf(name) - 0.15}
                transform="rotate(-90)"
              />
              <g
                transform={`rotate(${middle}) translate(0 ${-RADIUS})`}
                data-picked={name === bet.outcome}
              >
                <circle r={5.5} />
                <text>{name}</text>
              </g>
            </g>
          );
        })}
        <circle r={46.5} pathLength={TICKETS} className={styles.ticks} />
      </svg>
      <span className={styles.pointer} />
      <strong className={styles.hub}>{outcome ?? "?"}</strong>
    </div>
  );
}
