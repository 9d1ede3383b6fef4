import { ShieldCheck, ShieldX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Currency } from "../../protocol/money/currency";
import type { Round } from "../../protocol/sandbox/engines/round";
import { describeDraws } from "../game/describe-draws";
import { Facts } from "../game/facts";
import { Stage } from "../game/stage";
import { useFigures } from "../game/use-figures";
import { recompute } from "./recompute";
import styles from "./verify.module.css";

/** The recomputed round, and the first thing in which the reported one differs from it. */
export function Verdict({
  round,
  currency,
}: {
  readonly round: Round;
  readonly currency: Currency;
}): ReactNode {
  const { t } = useTranslation();
  const { money } = useFigures();
  const found = recompute(round);
  const difference = (["serverSeedHash", "draws", "payout"] as const).find(
    (field) => String(found[field]) !== String(round[field]),
  );

  return (
    <>
      <p role="status" className={styles.verdict} data-matches={!difference}>
        {difference ? <ShieldX /> : <ShieldCheck />}
        {t(difference ? `sandbox.verify.differs.${difference}` : "sandbox.verify.matches")}
      </p>
      <Stage bet={round.bet} draws={found.draws} isMoving={false} />
      <Facts
        facts={[
          [t("sandbox.verify.result"), describeDraws(t, { ...round, ...found })],
          [t("sandbox.game.stake"), money(round.stake, currency)],
          [t("sandbox.verify.payout"), money(found.payout, currency)],
        ]}
      />
    </>
  );
}
