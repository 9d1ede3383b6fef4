import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/data/use-command";
import { useMoney, usePercent } from "../../../hooks/formats/use-formats";
import { claimTicket, openTicket, type Reward } from "../../../protocol/rewards/calls";
import type { Odds, TicketKind } from "../../../protocol/rewards/prizes";
import { Hint, Stack } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Modal } from "../../../ui/overlays/modal";
import { ErrorAlert } from "../../../widgets/query-view";
import { useRewardWording } from "../use-wording";
import { SCENES } from "./scenes";
import styles from "./ticket-dialog.module.css";

function OddsList({ odds }: { readonly odds: Odds }): ReactNode {
  const { t } = useTranslation();
  const [money, percent] = [useMoney(), usePercent()];
  return (
    <table className={styles.odds}>
      <thead>
        <tr>
          <th scope="col">{t("tickets.prize")}</th>
          <th scope="col">{t("tickets.chance")}</th>
        </tr>
      </thead>
      <tbody>
        {odds
          .toSorted((a, b) => b.amount - a.amount)
          .map(({ amount, chancePpm }) => (
            <tr key={amount}>
              <td>{money(amount)}</td>
              <td>{percent(chancePpm)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}

interface TicketDialogProps {
  readonly ticket: Reward;
  readonly kind: TicketKind;
  readonly onClose: () => void;
}

/**
 * The server draws, the scene plays to that prize, and only then is it claimed. Closed on the way,
 * the ticket keeps its prize and stays in the reward centre.
 */
export function TicketDialog({ ticket, kind, onClose }: TicketDialogProps): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const wording = useRewardWording();
  const [draw, claim] = [useCommand(openTicket), useCommand(claimTicket)];
  const stage = useRef<HTMLDivElement>(null);
  const { id } = ticket;
  const [Scene, odds, prize] = [SCENES[kind], ticket.odds ?? [], draw.result?.amount];

  const collect = useEffectEvent(() => void claim.run({ id }));
  useEffect(() => {
    if (prize === undefined) return undefined;
    let isShown = true;
    const playing = stage.current?.getAnimations({ subtree: true }) ?? [];
    void Promise.allSettled(playing.map(({ finished }) => finished)).then(() => {
      if (isShown) collect();
    });
    return () => {
      isShown = false;
    };
  }, [prize]);

  function nextStep(): [label: string, act: () => unknown] {
    if (claim.result) return [t("common.done"), onClose];
    if (claim.error) return [t("common.retry"), () => claim.run({ id })];
    return [t(`tickets.actions.${kind}`), () => draw.run({ id })];
  }
  const [label, act] = nextStep();
  const busy = draw.pending || (prize !== undefined && !claim.result && !claim.error);
  const won = claim.result?.amount;

  return (
    <Modal
      size="wide"
      title={t(`rewards.forms.${kind}`)}
      description={wording.name(ticket)}
      onClose={onClose}
    >
      <div className={styles.table}>
        <div ref={stage} className={styles.stage}>
          <div aria-hidden>
            <Scene odds={odds} prize={prize} />
          </div>
          <p role="status">
            {won !== undefined &&
              (won > 0 ? t("tickets.won", { amount: money(won) }) : t("tickets.blank"))}
          </p>
        </div>
        <Stack>
          <OddsList odds={odds} />
          {kind === "prizeWheel" && <Hint>{t("tickets.slices")}</Hint>}
        </Stack>
      </div>
      <Hint>{wording.wagering(ticket.wageringTimes)}</Hint>
      <ErrorAlert error={draw.error ?? claim.error} />
      <Button
        variant="primary"
        size="large"
        className={styles.act}
        busy={busy}
        onClick={() => void act()}
      >
        {label}
      </Button>
    </Modal>
  );
}
