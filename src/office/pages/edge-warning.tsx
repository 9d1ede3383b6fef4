import type { ReactNode } from "react";
import { getEdges } from "../../protocol/calls/office";
import { Hint } from "../../ui/blocks";
import { Alert } from "../../ui/form";
import { usePercent } from "../parts/cells";
import { useFresh } from "../parts/changes";
import { useWords } from "../use-words";

interface EdgeWarningProps {
  /** One top agent's. */
  readonly salaryPpm: number;
  readonly name: string | undefined;
  /** A rebate that is not saved yet. */
  readonly rebatePpm?: number | undefined;
}

/** Says where salaries and rebate together pay out more of a stake than the game keeps. */
export function EdgeWarning({ salaryPpm, name, rebatePpm }: EdgeWarningProps): ReactNode {
  const { t } = useWords();
  const percent = usePercent();
  const { data } = useFresh(getEdges, {});
  if (!data) return null;

  const [salary, rebate] = [salaryPpm, rebatePpm ?? data.rebatePpm];
  const [thinnest] = data.edges.toSorted((a, b) => a.edgePpm - b.edgePpm);
  if (!thinnest || salary + rebate <= thinnest.edgePpm) {
    const isUnsure = data.unknownGames > 0 && salary + rebate > 0;
    return isUnsure && <Hint>{t("contracts.unknownEdges", { total: data.unknownGames })}</Hint>;
  }
  return (
    <Alert>
      {t(salary === 0 ? "contracts.rebatePastEdge" : "contracts.pastEdge", {
        name,
        salary: percent(salary),
        rebate: percent(rebate),
        game: thinnest.gameName,
        edge: percent(thinnest.edgePpm),
      })}
    </Alert>
  );
}

/** The same for whichever top agent costs most. */
export function DearestAgentWarning({ rebatePpm }: Pick<EdgeWarningProps, "rebatePpm">): ReactNode {
  const dearest = useFresh(getEdges, {}).data?.dearestAgent;
  return (
    <EdgeWarning salaryPpm={dearest?.salaryPpm ?? 0} name={dearest?.name} rebatePpm={rebatePpm} />
  );
}
