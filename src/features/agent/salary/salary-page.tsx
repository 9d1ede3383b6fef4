import { Bell, BellOff, FastForward, FilePenLine, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { useActions } from "../../../hooks/data/use-actions";
import { useCentre } from "../../../hooks/navigation/use-centre";
import { useCommand } from "../../../hooks/data/use-command";
import { isLoaded, usePreferences, useStatus, useTeam } from "../../../hooks/data/use-stores";
import { getAccrual, skipToSettlement } from "../../../protocol/agents/salary-calls";
import type { ContractKind } from "../../../protocol/live/member-state";
import type { Accrual } from "../../../protocol/agents/team-topic";
import { Block, Hint, Toolbar } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { Empty, Loading } from "../../../ui/layout/placeholder";
import { Amount } from "../../../widgets/money/amount";
import { ErrorAlert, QueryView } from "../../../widgets/query-view";
import { useAgentFormats } from "../formats";
import { Panel, Panels } from "../../../ui/layout/panel";
import { HistoryChart } from "./history-chart";
import { Meter } from "../../../ui/data/meter";
import styles from "./salary.module.css";
import { SalaryHero } from "./salary-hero";
import { Statements } from "./statements";
import { TierProgress } from "./tier-progress";

function Controls({ kind }: Pick<Accrual, "kind">): ReactNode {
  const { t } = useTranslation();
  const { mode } = useStatus();
  const { salaryMuted } = usePreferences();
  const { setPreferences } = useActions();
  const skip = useCommand(skipToSettlement);

  const buttons = (
    <>
      <Button
        size="small"
        icon={salaryMuted ? BellOff : Bell}
        aria-pressed={salaryMuted}
        onClick={() => setPreferences({ salaryMuted: !salaryMuted })}
      >
        {t("salary.mute")}
      </Button>
      {mode === "demo" && kind === "realtime" && (
        <Button
          size="small"
          icon={FastForward}
          busy={skip.pending}
          onClick={() => void skip.run({})}
        >
          {t("salary.skip")}
        </Button>
      )}
    </>
  );
  return (
    <>
      <Toolbar end={buttons}>
        <Hint>{t(`salary.about.${kind}`)}</Hint>
      </Toolbar>
      <ErrorAlert error={skip.error} />
    </>
  );
}

function Earners({ accrual }: { readonly accrual: Accrual }): ReactNode {
  const { t } = useTranslation();
  const { count } = useAgentFormats();
  const { earners, activeMembers } = accrual;
  const most = earners[0]?.amount ?? 1;
  return (
    <Panel
      title={t("salary.earners")}
      aside={<Hint>{t("salary.active", { total: count(activeMembers) })}</Hint>}
    >
      <div className={styles.earners}>
        {earners.length === 0 && <Empty icon={Hourglass} text={t("salary.noEarners")} />}
        {earners.map(({ id, name, amount }) => (
          <Meter key={id} label={name} share={amount / most}>
            <Amount value={amount} />
          </Meter>
        ))}
      </div>
    </Panel>
  );
}

interface DashboardProps {
  readonly accrual: Accrual | null;
}

function Dashboard({ accrual }: DashboardProps): ReactNode {
  const { t } = useTranslation();
  const { open } = useCentre();
  if (!accrual) {
    return (
      <Empty icon={FilePenLine} text={t("salary.notHeld")}>
        <Button onClick={() => open("contracts")}>{t("contracts.title")}</Button>
      </Empty>
    );
  }
  return (
    <>
      <SalaryHero accrual={accrual} />
      <Controls kind={accrual.kind} />
      <Panels>
        <TierProgress accrual={accrual} />
        <Earners accrual={accrual} />
      </Panels>
      <HistoryChart kind={accrual.kind} periodStart={accrual.periodStart} />
    </>
  );
}

/** The real-time salary comes with the `team` topic. */
function Pushed(): ReactNode {
  const team = useTeam();
  return isLoaded(team) ? <Dashboard accrual={team.salary} /> : <Loading />;
}

function Asked({ kind }: Pick<Accrual, "kind">): ReactNode {
  const query = useQuery(getAccrual, { kind });
  return <QueryView query={query}>{({ accrual }) => <Dashboard accrual={accrual} />}</QueryView>;
}

export function SalaryPage({ kind }: { readonly kind: ContractKind }): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {kind === "realtime" ? <Pushed /> : <Asked kind={kind} />}
      <Block title={t("salary.statements")}>
        <Statements kind={kind} />
      </Block>
    </>
  );
}
