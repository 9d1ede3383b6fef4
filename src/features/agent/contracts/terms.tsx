import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDateTime, useMoney } from "../../../hooks/formats/use-formats";
import type { ContractDetail } from "../../../protocol/agents/contract-calls";
import { MEASURES, thresholdsOf } from "../../../protocol/agents/contract-rules";
import { Hint } from "../../../ui/layout/blocks";
import { Tag, type TagTone } from "../../../ui/data/tag";
import { useAgentFormats } from "../formats";
import { PlainTable } from "../../../ui/data/plain-table";

interface About {
  readonly contract: ContractDetail;
}

const TONES: Partial<Record<ContractDetail["status"], TagTone>> = {
  pending: "waiting",
  accepted: "good",
};

export function StatusTag({ contract: { status } }: About): ReactNode {
  const { t } = useTranslation();
  return <Tag tone={TONES[status] ?? "muted"}>{t(`contracts.statuses.${status}`)}</Tag>;
}

/** When an offer lapses, or from when to when a contract earns. */
export function Dates({ contract }: About): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  const { status, expiresAt, startsAt, endsAt } = contract;
  if (status === "pending") return t("contracts.expires", { time: dateTime(expiresAt) });
  if (startsAt === null) return null;
  if (endsAt === null) return t("contracts.since", { time: dateTime(startsAt) });
  if (endsAt <= startsAt) return t("contracts.neverBegan");
  return t("contracts.between", { from: dateTime(startsAt), to: dateTime(endsAt) });
}

/** A contract's tiers, its period and its cap. */
export function Terms({ contract }: About): ReactNode {
  const { t } = useTranslation();
  const money = useMoney();
  const { rate, measure } = useAgentFormats();
  const { tiers, period, singleBet } = contract;
  const rows = tiers.map((tier, index) => ({ id: String(index + 1), tier }));
  const asked = MEASURES.filter(
    (name) => name !== "netLoss" || tiers.some(({ minNetLoss }) => minNetLoss),
  );

  return (
    <>
      <PlainTable
        label={t("salary.tiers")}
        rows={rows}
        columns={[
          ...asked.map((name) => ({
            name,
            title: t(`contracts.measures.${name}`),
            cell: ({ tier }: (typeof rows)[number]) =>
              `≥ ${measure(name, thresholdsOf(tier)[name])}`,
          })),
          {
            name: "rate",
            title: t("contracts.rate"),
            numeric: true,
            cell: ({ tier }) => <strong>{rate(tier)}</strong>,
          },
        ]}
      />
      <Hint>
        {t(`contracts.periods.${period}`)}{" "}
        {singleBet !== null && `${t("contracts.singleBet", { amount: money(singleBet) })} `}
        <Dates contract={contract} />
      </Hint>
    </>
  );
}
