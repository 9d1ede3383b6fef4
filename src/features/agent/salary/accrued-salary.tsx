import { Zap } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAge } from "../../../hooks/data/use-age";
import { useAgentCentre } from "../../../hooks/navigation/use-agent-centre";
import { useOwnMoney } from "../../../hooks/formats/use-formats";
import { isLoaded, useLink, usePreferences, useTeam } from "../../../hooks/data/use-stores";
import { TickingFigure } from "../../../ui/data/ticking-figure";
import { SALARY_PAGE_NAMES } from "./page-names";
import styles from "./salary.module.css";

interface LiveAmountProps {
  readonly value: number;
  /** A figure that starts again with another `round` has not fallen, and so does not flash. */
  readonly round?: string;
  readonly testId?: string;
}

export function LiveAmount({ value, round = "", testId }: LiveAmountProps): ReactNode {
  const money = useOwnMoney();
  const { masked } = usePreferences();
  return (
    <TickingFigure
      key={`${masked} ${round}`}
      value={masked ? 0 : value}
      text={money(value)}
      testId={testId}
    />
  );
}

function Age({ sinceMs }: { readonly sinceMs: number }): ReactNode {
  const { t } = useTranslation();
  return t("wallet.asOf", { age: useAge(sinceMs) });
}

/** While the link is down, a live figure's caption gives way to its age. */
export function LiveCaption({ children }: { readonly children: ReactNode }): ReactNode {
  const { staleSinceMs } = useLink();
  return staleSinceMs === null ? children : <Age sinceMs={staleSinceMs} />;
}

/** The top bar's figure: what would be paid if this real-time period closed now. */
export function AccruedSalary(): ReactNode {
  const { t } = useTranslation();
  const team = useTeam();
  const { open } = useAgentCentre();
  const { amount = 0, periodStart } = team.salary ?? {};

  return (
    <button type="button" className={styles.chip} onClick={() => open(SALARY_PAGE_NAMES.realtime)}>
      <Zap size={18} />
      <span>
        <small>
          <LiveCaption>{t("salary.accruedShort")}</LiveCaption>
        </small>
        {isLoaded(team) ? (
          <LiveAmount value={amount} round={periodStart} testId="salary-accrued" />
        ) : (
          "–"
        )}
      </span>
    </button>
  );
}
