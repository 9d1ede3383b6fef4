import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useDateTime, useOwnMoney } from "../../../hooks/formats/use-formats";
import { useSalary } from "../../../hooks/data/use-stores";
import type { Accrual } from "../../../protocol/agents/team-topic";
import { useAgentFormats } from "../formats";
import { LiveAmount, LiveCaption } from "./accrued-salary";
import { Countdown } from "./countdown";
import styles from "./salary.module.css";

/** The payment that the log has told of since this page opened. The balance moved with it. */
function Arrival({ kind }: Pick<Accrual, "kind">): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const newest = useSalary().settlements.find((settlement) => settlement.kind === kind);
  const [before] = useState(newest?.periodEnd);
  if (!newest || newest.periodEnd === before) return null;

  return (
    <p key={newest.periodEnd} className={styles.arrival}>
      <CircleCheck size={18} />
      {t("salary.arrived", { amount: money(newest.amount, { signed: true }) })}
    </p>
  );
}

interface SalaryHeroProps {
  readonly accrual: Accrual;
}

export function SalaryHero({ accrual }: SalaryHeroProps): ReactNode {
  const { kind, periodStart, periodEnd, startsAt, tiers, tier, last } = accrual;
  const { t } = useTranslation();
  const { period, rate } = useAgentFormats();
  const dateTime = useDateTime();
  const base = kind === "dividend" ? "netLoss" : "validBet";
  const live = (value: number) => <LiveAmount value={value} round={periodStart} />;

  return (
    <section aria-label={t("salary.accrued")} className={styles.hero}>
      <div className={styles.lead}>
        <p className={styles.caption}>
          <span className={styles.pulse} />
          <LiveCaption>
            {t("salary.accrued")} · {period(periodStart, periodEnd)}
          </LiveCaption>
        </p>
        <div className={styles.headline}>
          <p className={styles.accrued}>{live(accrual.amount)}</p>
          <Arrival kind={kind} />
        </div>
        {startsAt ? (
          <p className={styles.caption}>{t("salary.startsAt", { time: dateTime(startsAt) })}</p>
        ) : (
          <dl className={styles.sum}>
            <div>
              <dt>{t(`contracts.measures.${base}`)}</dt>
              <dd>{live(accrual[base])}</dd>
            </div>
            <div data-sign="×">
              <dt>{t("contracts.rate")}</dt>
              <dd>{rate(tiers[tier ?? -1])}</dd>
            </div>
            {accrual.allowed < accrual.gross && (
              <div data-sign="−">
                <dt>{t("salary.scaled")}</dt>
                <dd>{live(accrual.gross - accrual.allowed)}</dd>
              </div>
            )}
            {accrual.below > 0 && (
              <div data-sign="−">
                <dt>{t("salary.below")}</dt>
                <dd>{live(accrual.below)}</dd>
              </div>
            )}
          </dl>
        )}
      </div>
      <dl className={styles.paid}>
        {kind !== "daily" && kind !== "dividend" && (
          <div>
            <dt>{t("salary.paidToday")}</dt>
            <dd>
              <LiveAmount value={accrual.paidToday} />
            </dd>
          </div>
        )}
        <div>
          <dt>{t("salary.lastPaid")}</dt>
          <dd>{last ? <LiveAmount value={last.amount} round={last.id} /> : "–"}</dd>
        </div>
      </dl>
      <Countdown
        start={periodStart}
        end={startsAt ?? periodEnd}
        label={t(startsAt ? "salary.untilStart" : "salary.untilPaid")}
      />
    </section>
  );
}
