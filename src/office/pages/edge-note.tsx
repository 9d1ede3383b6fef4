import type { ReactNode } from "react";
import { useQuery } from "../../hooks/data/use-query";
import { getEdges } from "../../protocol/office/calls";
import { EDGE_PER_SALARY } from "../../protocol/agents/edge-rules";
import { Hint } from "../../ui/layout/blocks";
import { usePercent } from "../parts/cells";
import { useWords } from "../use-words";

/** Says on which games a top agent's salaries count stakes only in proportion. */
export function EdgeNote({ salaryPpm = 0 }: { readonly salaryPpm?: number }): ReactNode {
  const { t } = useWords();
  const percent = usePercent();
  const { data } = useQuery(getEdges, {});
  if (!data) return null;

  const { edges, unknownGames: total, unknownEdgePpm } = data;
  const [thinnest] = edges.toSorted((a, b) => a.edgePpm - b.edgePpm);
  const neededPpm = salaryPpm * EDGE_PER_SALARY;
  return (
    <>
      {thinnest && thinnest.edgePpm < neededPpm && (
        <Hint>
          {t("contracts.thinEdge", {
            salary: percent(salaryPpm),
            needed: percent(neededPpm),
            game: thinnest.gameName,
            edge: percent(thinnest.edgePpm),
          })}
        </Hint>
      )}
      {total > 0 && (
        <Hint>{t("contracts.unknownEdges", { total, edge: percent(unknownEdgePpm) })}</Hint>
      )}
    </>
  );
}
