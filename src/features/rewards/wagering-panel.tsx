import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useDateTime, useOwnMoney } from "../../hooks/formats/use-formats";
import { giveUpReward, type Wagering } from "../../protocol/rewards/calls";
import { Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";
import { Figures } from "../../ui/data/figures";
import { Panel } from "../../ui/layout/panel";
import { ErrorAlert } from "../../widgets/query-view";
import { moneyFigure } from "../../widgets/records/record-columns";
import { BetMeter } from "./bet-meter";
import { useRewardWording } from "./use-wording";

interface WageringPanelProps {
  readonly wagering: Wagering;
  /** The member's own money. */
  readonly cash: number;
}

/** A bonus's money and progress, and the way out of it. */
export function WageringPanel({ wagering, cash }: WageringPanelProps): ReactNode {
  const { t } = useTranslation();
  const { name, counting } = useRewardWording();
  const command = useCommand(giveUpReward);
  const [asking, setAsking] = useState(false);
  const [money, dateTime] = [useOwnMoney(), useDateTime()];
  const { amount, balance, inPlay, expiresAt } = wagering;

  async function giveUp(): Promise<void> {
    await command.run({ id: wagering.id });
    setAsking(false);
  }

  return (
    <Panel
      title={`${name(wagering)} · ${money(amount)}`}
      aside={
        <Button size="small" onClick={() => setAsking(true)}>
          {t("rewards.giveUp")}
        </Button>
      }
    >
      <BetMeter label={t("rewards.wagered")} done={wagering.wagered} required={wagering.required} />
      <p>
        {t("rewards.left", { amount: money(balance) })}{" "}
        {expiresAt && t("rewards.wagerBy", { time: dateTime(expiresAt) })}
      </p>
      <Hint>{counting(wagering)}</Hint>
      <ErrorAlert error={command.error} />
      {asking && (
        <ConfirmDialog
          title={t("rewards.giveUpTitle")}
          action={t("rewards.giveUp")}
          busy={command.pending}
          onConfirm={() => void giveUp()}
          onCancel={() => setAsking(false)}
        >
          <Figures
            figures={[
              moneyFigure(t("rewards.goes"), balance),
              moneyFigure(t("rewards.stays"), cash),
            ]}
          />
          {inPlay > 0 && <p>{t("rewards.giveUpInPlay", { amount: money(inPlay) })}</p>}
          <p>{t("rewards.giveUpText")}</p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}
