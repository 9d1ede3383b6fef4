import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { getEarnings } from "../../../protocol/agents/insight-calls";
import type { RowOf } from "../../../protocol/report";
import { Button } from "../../../ui/controls/button";
import { Hint } from "../../../ui/layout/blocks";
import { moneyColumn, moneyFigure } from "../../../widgets/records/record-columns";
import { RecordTable } from "../../../widgets/records/record-table";
import { useTeamPath } from "../team/team-path";

/** Who earns the agent the most, one level of the team at a time. */
export function EarningsPage(): ReactNode {
  const { t } = useTranslation();
  const { parentId, trail, open } = useTeamPath();

  function nameOf({ id, name, isRest, hasTeam }: RowOf<typeof getEarnings>): ReactNode {
    if (isRest) return parentId ? t("earnings.ownPlay", { name }) : t("earnings.untraced");
    if (!hasTeam) return name;
    return (
      <Button
        size="small"
        aria-label={t("earnings.open", { name })}
        onClick={() => open({ id, name })}
      >
        {name}
        <ChevronRight size={14} />
      </Button>
    );
  }

  return (
    <>
      <Hint>{t("earnings.hint")}</Hint>
      {trail}
      <RecordTable
        call={getEarnings}
        label={t("earnings.title")}
        input={{ parentId }}
        totals={({ earned, salary, dividend }) => [
          moneyFigure(t("earnings.earned"), earned),
          moneyFigure(t("earnings.salary"), salary),
          moneyFigure(t("contracts.kinds.dividend"), dividend),
        ]}
        columns={[
          { name: "name", title: t("trend.branch"), cell: nameOf },
          moneyColumn("salary", t("earnings.salary")),
          moneyColumn("dividend", t("contracts.kinds.dividend")),
          moneyColumn("earned", t("earnings.earned"), { signed: true }),
        ]}
      />
    </>
  );
}
