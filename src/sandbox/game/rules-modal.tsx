import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Table } from "../../protocol/sandbox/calls";
import { currencyOf } from "../../protocol/money/currency";
import { RETURN_PPM } from "../../protocol/sandbox/engines/round";
import { MAX_STAKE } from "../../protocol/sandbox/engines/stake";
import { Modal } from "../../ui/overlays/modal";
import { LineChart, PayTable } from "../slot/pay-table";
import { Facts } from "./facts";
import { useFigures } from "./use-figures";
import { useIsPhone } from "../../ui/layout/use-is-phone";

export function RulesModal({
  table,
  onClose,
}: {
  readonly table: Table;
  readonly onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const { money, percent } = useFigures();
  // Elsewhere the pay table stands beside the reels.
  const isPhone = useIsPhone();
  const { rules, minBet } = table.game;

  return (
    <Modal
      size="wide"
      title={t("sandbox.game.rules")}
      description={t("sandbox.game.note")}
      onClose={onClose}
    >
      <p>{t(`sandbox.${rules.engine}.rules`)}</p>
      {rules.engine === "slot" && isPhone && <PayTable />}
      {rules.engine === "slot" && <LineChart lines={rules.lines} />}
      <Facts
        facts={[
          [t("sandbox.game.minStake"), money(minBet, currencyOf(table))],
          [t("sandbox.game.maxStake"), money(MAX_STAKE, currencyOf(table))],
        ]}
      />
      <p>{t("sandbox.game.returnNote", { percent: percent(RETURN_PPM[rules.engine]) })}</p>
    </Modal>
  );
}
