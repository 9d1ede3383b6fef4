import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { useCommand } from "../../hooks/data/use-command";
import { useMoney } from "../../hooks/formats/use-formats";
import { useProtection } from "../../hooks/account/use-protection";
import { answerRealityCheck } from "../../protocol/protection/calls";
import { Stack } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Figures } from "../../ui/data/figures";
import { Modal } from "../../ui/overlays/modal";
import { ErrorAlert } from "../../widgets/query-view";

/** Asks, over whatever is open, when the server says that a check is due. No mask hides its figures. */
export function RealityCheck(): ReactNode {
  const { t, i18n } = useTranslation();
  const money = useMoney();
  const navigate = useNavigate();
  const due = useProtection().data?.dueCheck;
  const { run, pending, error } = useCommand(answerRealityCheck);
  if (!due) return null;

  function stopAndGo(path: string): void {
    void run({ stop: true });
    void navigate(path);
  }
  const carryOn = (): void => void run({ stop: false });
  const minutes = new Intl.NumberFormat(i18n.language, { style: "unit", unit: "minute" });

  return (
    <Modal title={t("protection.check.title")} description={t("protection.check.ask")}>
      <Figures
        figures={[
          {
            label: t("protection.check.played"),
            value: minutes.format(Math.round(due.playedMs / 60_000)),
          },
          { label: t("profit.figures.stakes"), value: money(due.staked) },
          { label: t("profit.figures.result"), value: money(due.net, { signed: true }) },
        ]}
      />
      <ErrorAlert error={error} />
      <Stack>
        <Button variant="primary" size="large" onClick={() => stopAndGo("/")}>
          {t("protection.check.stop")}
        </Button>
        <Button size="large" onClick={() => stopAndGo("/member/personalHistoryCopy")}>
          {t("protection.check.history")}
        </Button>
        <Button size="large" busy={pending} onClick={carryOn}>
          {t("protection.check.carryOn")}
        </Button>
      </Stack>
    </Modal>
  );
}
