import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { usePreferences } from "../../../hooks/data/use-stores";
import { MEASURES, thresholdsOf } from "../../../protocol/agents/contract-rules";
import type { Accrual } from "../../../protocol/agents/team-topic";
import { Hint } from "../../../ui/layout/blocks";
import { useAgentFormats } from "../formats";
import { Panel } from "../../../ui/layout/panel";
import { Meter } from "../../../ui/data/meter";
import styles from "./salary.module.css";

interface TierProgressProps {
  readonly accrual: Accrual;
  /** Says which contract it is, on a page that is not that contract's. */
  readonly named?: boolean;
}

/** The contract's tiers as steps, and what the next one still asks for. */
export function TierProgress({ accrual, named }: TierProgressProps): ReactNode {
  const { t } = useTranslation();
  const { rate, measure } = useAgentFormats();
  const { masked } = usePreferences();
  const { tiers } = accrual;
  const reached = accrual.tier ?? -1;
  const next = tiers[reached + 1];
  const needed = next && thresholdsOf(next);

  return (
    <Panel
      title={t("salary.tiers")}
      aside={named && <Hint>{t(`contracts.kinds.${accrual.kind}`)}</Hint>}
    >
      <ol className={styles.ladder}>
        {tiers.map((tier, index) => (
          <li
            key={index}
            aria-current={index === reached ? "step" : undefined}
            data-passed={index < reached}
          >
            <small>{t("contracts.tier", { number: index + 1 })}</small>
            {rate(tier)}
          </li>
        ))}
      </ol>
      <Hint>{next ? t("salary.nextTier", { rate: rate(next) }) : t("salary.topTier")}</Hint>
      {needed &&
        !masked &&
        MEASURES.filter((name) => needed[name] > 0).map((name) => (
          <Meter
            key={name}
            label={t(`contracts.measures.${name}`)}
            share={accrual[name] / needed[name]}
            isMet={accrual[name] >= needed[name]}
          >
            {measure(name, accrual[name])} / {measure(name, needed[name])}
          </Meter>
        ))}
    </Panel>
  );
}
