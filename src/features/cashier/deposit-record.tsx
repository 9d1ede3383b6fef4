import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import {
  channelName,
  type DepositOrder,
  depositStatus,
} from "../../protocol/cashier/deposit-calls";
import { getDepositRecord } from "../../protocol/records/calls";
import { Toolbar } from "../../ui/layout/blocks";
import { LinkButton } from "../../ui/controls/button";
import { isWebAddress } from "../../ui/browser/open-window";
import { Noted } from "../../ui/data/table";
import { Tag } from "../../ui/data/tag";
import {
  moneyColumn,
  moneyFigure,
  statusFilter,
  timeColumn,
} from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import { CancelOrder } from "./cancel-order";
import { DEPOSIT_TONES } from "./deposit-looks";

/** A deposit's status, and the way back to its payment page while it can still be paid. */
export function DepositStatusCell({ id, status, paymentUrl }: DepositOrder): ReactNode {
  const { t } = useTranslation();
  return (
    <Toolbar>
      <Tag tone={DEPOSIT_TONES[status]}>{t(`deposit.statuses.${status}`)}</Tag>
      {status === "pending" && isWebAddress(paymentUrl) && (
        <LinkButton
          size="small"
          icon={ExternalLink}
          href={paymentUrl}
          target="_blank"
          rel="noreferrer"
        >
          {t("deposit.pay")}
        </LinkButton>
      )}
      {status === "pending" && <CancelOrder id={id} size="small" />}
    </Toolbar>
  );
}

export function DepositRecord(): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  return (
    <RecordTable
      call={getDepositRecord}
      label={t("records.titles.deposits")}
      preset="last30Days"
      filters={[
        statusFilter(t, depositStatus.options, (status) => t(`deposit.statuses.${status}`)),
      ]}
      totals={({ credited, pending }) => [
        moneyFigure(t("deposit.statuses.credited"), credited),
        moneyFigure(t("deposit.statuses.pending"), pending),
      ]}
      columns={[
        timeColumn(t),
        {
          name: "channel",
          title: t("deposit.channel"),
          cell: (row) => channelName(t, row),
        },
        {
          name: "status",
          title: t("records.status"),
          cell: (row) => (
            <Noted
              note={
                row.returned > 0 && t("withdraw.split.returned", { amount: money(row.returned) })
              }
            >
              <DepositStatusCell {...row} />
            </Noted>
          ),
        },
        moneyColumn("amount", t("amount.label")),
      ]}
    />
  );
}
