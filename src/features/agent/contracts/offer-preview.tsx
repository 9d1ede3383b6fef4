import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../../hooks/data/use-query";
import { getLastPeriod, type NamedMember } from "../../../protocol/agents/contract-calls";
import { grossOf } from "../../../protocol/agents/contract-rules";
import type { Tier } from "../../../protocol/agents/contract-terms";
import type { ContractKind } from "../../../protocol/live/member-state";
import { Block } from "../../../ui/layout/blocks";
import { Amount } from "../../../widgets/money/amount";
import { QueryView } from "../../../widgets/query-view";
import { moneyColumn } from "../../../widgets/records/record-columns";
import { useAgentFormats } from "../formats";
import { PlainTable } from "../../../ui/data/plain-table";

interface OfferPreviewProps {
  readonly kind: ContractKind;
  readonly downlines: readonly NamedMember[];
  /** Absent while the editor has a mistake in it. */
  readonly tiers: readonly Tier[] | undefined;
}

/** What the offer would have earned each downline last period, by the code that settles it. */
export function OfferPreview({ kind, downlines, tiers }: OfferPreviewProps): ReactNode {
  const { t } = useTranslation();
  const { period, count, rate } = useAgentFormats();
  const downlineIds = downlines.map(({ id }) => id).join(",");
  const query = useQuery(getLastPeriod, { kind, downlineIds }, { keepPrevious: true });
  const base = kind === "dividend" ? "netLoss" : "validBet";
  const { data } = query;

  return (
    <Block
      title={t("contracts.editor.preview")}
      hint={data && period(data.periodStart, data.periodEnd)}
    >
      <QueryView query={query}>
        {({ teams }) => (
          <PlainTable
            label={t("contracts.editor.preview")}
            rows={teams.map((team) => ({ ...team, ...grossOf(kind, tiers ?? [], team) }))}
            columns={[
              { name: "name", title: t("team.member"), cell: ({ name }) => name },
              moneyColumn(base, t(`contracts.measures.${base}`)),
              {
                name: "activeMembers",
                title: t("contracts.measures.activeMembers"),
                numeric: true,
                cell: ({ activeMembers }) => count(activeMembers),
              },
              {
                name: "rate",
                title: t("contracts.rate"),
                numeric: true,
                cell: ({ tier }) => (tiers ? rate(tiers[tier ?? -1]) : "–"),
              },
              {
                name: "gross",
                title: t("salary.gross"),
                numeric: true,
                cell: ({ gross }) => <strong>{tiers ? <Amount value={gross} /> : "–"}</strong>,
              },
            ]}
          />
        )}
      </QueryView>
    </Block>
  );
}
