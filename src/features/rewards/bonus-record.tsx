import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { getBonusRecord } from "../../protocol/rewards/calls";
import { rewardSource, type RewardStatus, rewardStatus } from "../../protocol/rewards/prizes";
import type { RowOf } from "../../protocol/report";
import { Noted } from "../../ui/data/table";
import { Tag, type TagTone } from "../../ui/data/tag";
import { Amount } from "../../widgets/money/amount";
import { moneyFigure, statusFilter, timeColumn } from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import { useOwnMoney } from "../../hooks/formats/use-formats";

type Bonus = RowOf<typeof getBonusRecord>;

const TONES: Record<RewardStatus, TagTone> = {
  granted: "waiting",
  claimable: "waiting",
  claimed: "gain",
  expired: "muted",
  forfeited: "muted",
};

export function BonusRecord(): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const sources = rewardSource.options.map((value) => ({
    value,
    label: t(`rewards.sources.${value}`),
  }));

  const statusOf = ({ status, outcome, returned }: Bonus): ReactNode =>
    outcome === null ? (
      <Tag tone={TONES[status]}>{t(`rewards.statuses.${status}`)}</Tag>
    ) : (
      <Noted note={returned === null ? null : `${t("rewards.returned")}: ${money(returned)}`}>
        <Tag tone={outcome === "met" ? "gain" : "muted"}>{t(`rewards.outcomes.${outcome}`)}</Tag>
      </Noted>
    );

  return (
    <RecordTable
      call={getBonusRecord}
      label={t("rewards.details")}
      filters={[
        { name: "source", label: t("rewards.source"), any: t("records.anyType"), choices: sources },
        statusFilter(t, rewardStatus.options, (status) => t(`rewards.statuses.${status}`)),
      ]}
      totals={({ claimed, waiting, returned }) => [
        moneyFigure(t("rewards.statuses.claimed"), claimed),
        moneyFigure(t("rewards.waiting"), waiting),
        moneyFigure(t("rewards.returned"), returned),
      ]}
      columns={[
        timeColumn(t),
        {
          name: "source",
          title: t("rewards.source"),
          cell: ({ source, title }) => <Noted note={title}>{t(`rewards.sources.${source}`)}</Noted>,
        },
        { name: "form", title: t("records.type"), cell: ({ form }) => t(`rewards.forms.${form}`) },
        { name: "status", title: t("records.status"), cell: statusOf },
        {
          name: "wageringTimes",
          title: t("rewards.wagering"),
          numeric: true,
          cell: ({ wageringTimes }) => `${wageringTimes}×`,
        },
        {
          name: "amount",
          title: t("amount.label"),
          numeric: true,
          cell: ({ amount }) => (amount === null ? "–" : <Amount value={amount} />),
        },
      ]}
    />
  );
}
