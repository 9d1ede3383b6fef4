import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import type { NamedMember } from "../../../protocol/agents/contract-calls";
import { getBranches } from "../../../protocol/agents/team-calls";
import { Hint } from "../../../ui/layout/blocks";
import { Button } from "../../../ui/controls/button";
import { RecordTable } from "../../../widgets/records/record-table";
import { useAgentFormats } from "../formats";
import { useDownlineActions } from "./downline-actions";
import { MemberName } from "./member-name";
import { moneyColumns, moneyTotals } from "./money-columns";
import styles from "./team.module.css";

/** Each branch's profit and loss, one level at a time. */
export function ProfitPage(): ReactNode {
  const { t } = useTranslation();
  const { count } = useAgentFormats();
  const [path, setPath] = useState<readonly NamedMember[]>([]);
  const { column, dialog } = useDownlineActions();

  return (
    <>
      <Hint>{t("team.branchHint")}</Hint>
      <ol aria-label={t("team.levels")} className={styles.path}>
        {[t("team.whole"), ...path.map(({ name }) => name)].map((name, depth) => (
          <li key={depth}>
            {depth > 0 && <ChevronRight size={14} />}
            <Button
              size="small"
              aria-pressed={depth === path.length}
              onClick={() => setPath(path.slice(0, depth))}
            >
              {name}
            </Button>
          </li>
        ))}
      </ol>
      <RecordTable
        call={getBranches}
        label={t("team.userLoss")}
        input={{ parentId: path.at(-1)?.id }}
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
                  onClick={() => path.at(-1)?.id !== id && setPath([...path, { id, name }])}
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
