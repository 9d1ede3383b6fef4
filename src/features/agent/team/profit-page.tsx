import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { getBranches } from "../../../protocol/agents/team-calls";
import { Hint } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";
import { useDownlineActions } from "./downline-actions";
import { MemberName } from "./member-name";
import { moneyColumns, moneyTotals } from "./money-columns";
import { useTeamPath } from "./team-path";

/** Each branch's profit and loss, one level at a time. */
export function ProfitPage(): ReactNode {
  const { t } = useTranslation();
  const { count } = useAgentFormats();
  const { parentId, trail, open } = useTeamPath();
  const { column, dialog } = useDownlineActions();

  return (
    <>
      <Hint>{t("team.branchHint")}</Hint>
      {trail}
      <RecordTable
        call={getBranches}
        label={t("team.userLoss")}
        input={{ parentId }}
        totals={(totals) => moneyTotals(t, totals)}
        columns={[
          { name: "name", title: t("team.member"), cell: (row) => <MemberName member={row} /> },
          {
            name: "teamSize",
            title: t("team.size"),
            numeric: true,
            cell: ({ id, name, teamSize }) =>
              teamSize > 0 && (
                <Button
                  size="small"
                  aria-label={t("team.openTeam", { name, total: count(teamSize) })}
                  onClick={() => open({ id, name })}
                >
                  {count(teamSize)}
                  <ChevronRight size={14} />
                </Button>
              ),
          },
          ...moneyColumns(t, ["deposits", "withdrawals", "validBet", "profit"]),
          column,
        ]}
      />
      {dialog}
    </>
  );
}
