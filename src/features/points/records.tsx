import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCount } from "../../hooks/formats/use-count";
import { useLanguage } from "../../hooks/formats/use-language";
import {
  getPointEntries,
  getRedemptions,
  POINT_REASONS,
  REDEMPTION_STATUSES,
} from "../../protocol/rewards/point-calls";
import { Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import {
  moneyColumn,
  moneyFigure,
  statusFilter,
  timeColumn,
} from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import styles from "./points.module.css";

const TONES = { pending: "waiting", approved: "good", rejected: "muted" } as const;

export function RedeemHistory(): ReactNode {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const count = useCount();
  return (
    <RecordTable
      call={getRedemptions}
      label={t("points.tabs.history")}
      preset="all"
      input={{ language }}
      filters={[statusFilter(t, REDEMPTION_STATUSES, (status) => t(`points.statuses.${status}`))]}
      totals={({ points, amount }) => [
        { label: t("points.out"), value: count(points) },
        moneyFigure(t("records.types.mallPayment"), amount),
      ]}
      columns={[
        timeColumn(t),
        {
          name: "name",
          title: t("points.tabs.goods"),
          cell: ({ name, delivery }) => (
            <div className={styles.ordered}>
              <Noted note={delivery}>{name}</Noted>
            </div>
          ),
        },
        {
          name: "quantity",
          title: t("points.quantity"),
          numeric: true,
          cell: (row) => row.quantity,
        },
        {
          name: "points",
          title: t("points.pointsRequirement"),
          numeric: true,
          cell: (row) => count(row.points),
        },
        moneyColumn("amount", t("points.amountRequirement")),
        {
          name: "status",
          title: t("records.status"),
          cell: ({ status }) => <Tag tone={TONES[status]}>{t(`points.statuses.${status}`)}</Tag>,
        },
        { name: "remark", title: t("records.remark"), cell: (row) => row.remark },
      ]}
    />
  );
}

export function PointsDetails(): ReactNode {
  const { t } = useTranslation();
  const count = useCount();
  const choices = POINT_REASONS.map((value) => ({ value, label: t(`points.reasons.${value}`) }));
  return (
    <RecordTable
      call={getPointEntries}
      label={t("points.tabs.details")}
      preset="last30Days"
      filters={[{ name: "type", label: t("records.type"), any: t("records.anyType"), choices }]}
      totals={({ pointsIn, pointsOut }) => [
        { label: t("points.in"), value: count(pointsIn) },
        { label: t("points.out"), value: count(pointsOut) },
      ]}
      columns={[
        timeColumn(t),
        {
          name: "type",
          title: t("records.type"),
          cell: ({ type, remark }) => <Noted note={remark}>{t(`points.reasons.${type}`)}</Noted>,
        },
        {
          name: "change",
          title: t("points.points"),
          numeric: true,
          cell: ({ change }) => count(change, { signed: true }),
        },
        {
          name: "pointsAfter",
          title: t("points.after"),
          numeric: true,
          cell: (row) => count(row.pointsAfter),
        },
      ]}
    />
  );
}
