import { ChevronRight, FilePenLine, Hourglass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { useContracts, useTeam } from "../../../hooks/data/use-stores";
import { useCentre } from "../../../hooks/navigation/use-centre";
import { getEarnings } from "../../../protocol/agents/insight-calls";
import { getAccrual } from "../../../protocol/agents/salary-calls";
import type { ContractKind } from "../../../protocol/live/member-state";
import { Button } from "../../../ui/controls/button";
import { Meter } from "../../../ui/data/meter";
import { Hint, Toolbar } from "../../../ui/layout/blocks";
import { Panel, Panels } from "../../../ui/layout/panel";
import { Empty } from "../../../ui/layout/placeholder";
import { Amount } from "../../../widgets/money/amount";
import { QueryView } from "../../../widgets/query-view";
import { TierProgress } from "../salary/tier-progress";
import { SalaryComparison } from "./trend-page";

const TOP_BRANCHES = 5;

function More({ page, children }: { readonly page: string; readonly children: string }): ReactNode {
  const { open } = useCentre();
  return (
    <Button size="small" onClick={() => open(page)}>
      {children}
      <ChevronRight size={14} />
    </Button>
  );
}

function OpenOffers(): ReactNode {
  const { t } = useTranslation();
  const { pending } = useContracts();
  if (pending.length === 0) return null;
  return (
    <Panel title={t("answers.waiting")}>
      {pending.map(({ id, kind }) => (
        <Toolbar key={id} end={<More page="contracts">{t("answers.answer")}</More>}>
          <FilePenLine size={18} />
          {t("answers.offer", { kind: t(`contracts.kinds.${kind}`) })}
        </Toolbar>
      ))}
    </Panel>
  );
}

function AskedTier({ kind }: { readonly kind: ContractKind }): ReactNode {
  const accrual = useQuery(getAccrual, { kind }).data?.accrual;
  return accrual && <TierProgress named accrual={accrual} />;
}

/** Of the real-time salary, or failing that another contract. */
function NextTier(): ReactNode {
  const { salary } = useTeam();
  const [other] = useContracts().held;
  if (salary) return <TierProgress named accrual={salary} />;
  return other && <AskedTier kind={other.kind} />;
}

function TopBranches(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(getEarnings, { preset: "today", pageSize: TOP_BRANCHES });
  return (
    <Panel title={t("answers.top")} aside={<More page="agentEarnings">{t("answers.all")}</More>}>
      <QueryView query={query}>
        {({ content }) => {
          const top = content.filter(({ isRest, earned }) => !isRest && earned > 0);
          if (top.length === 0) return <Empty icon={Hourglass} text={t("answers.noPay")} />;
          return top.map(({ id, name, earned }) => (
            <Meter key={id} label={name} share={earned / (top[0]?.earned ?? earned)}>
              <Amount value={earned} />
            </Meter>
          ));
        }}
      </QueryView>
    </Panel>
  );
}

/** What an agent looks for first. One who holds no contract is told how to get one. */
export function Answers(): ReactNode {
  const { t } = useTranslation();
  const { held } = useContracts();
  return (
    <>
      <OpenOffers />
      <Panel title={t("answers.pay")} aside={<More page="agentTrend">{t("answers.why")}</More>}>
        <SalaryComparison preset="today" />
        {held.length === 0 && <Hint>{t("answers.noContract")}</Hint>}
      </Panel>
      <Panels>
        <NextTier />
        <TopBranches />
      </Panels>
    </>
  );
}
