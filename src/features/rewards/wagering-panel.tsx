import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { useOwnMoney } from "../../hooks/use-formats";
import { giveUpReward, type Wagering } from "../../protocol/calls/rewards";
import { Button } from "../../ui/button";
import { ConfirmDialog } from "../../ui/confirm-dialog";
import { Panel } from "../../ui/panel";
import { ErrorAlert } from "../../widgets/query-view";
import { BetMeter } from "./bet-meter";
import { useRewardWording } from "./use-wording";

/** A claimed reward's progress, and the way out of it. */
export function WageringPanel({ wagering }: { readonly wagering: Wagering }): ReactNode {
  const { t } = useTranslation();
  const { name } = useRewardWording();
  const command = useCommand(giveUpReward);
  const [asking, setAsking] = useState(false);
  const amount = useOwnMoney()(wagering.amount);

  async function giveUp(): Promise<void> {
    await command.run({ id: wagering.id });
    setAsking(false);
  }

  return (
    <Panel
      title={`${name(wagering)} · ${amount}`}
      aside={
        <Button size="small" onClick={() => setAsking(true)}>
          {t("rewards.giveUp")}
        </Button>
      }
    >
      <BetMeter label={t("rewards.wagered")} done={wagering.wagered} required={wagering.required} />
      <ErrorAlert error={command.error} />
      {asking && (
        <ConfirmDialog
          title={t("rewards.giveUpTitle")}
          action={t("rewards.giveUp")}
          busy={command.pending}
          onConfirm={() => void giveUp()}
          onCancel={() => setAsking(false)}
        >
          {t("rewards.giveUpText", { amount })}
        </ConfirmDialog>
      )}
    </Panel>
  );
}
