import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useQuery } from "../../hooks/data/use-query";
import { getWithdrawalRecord } from "../../protocol/records/calls";
import { getWithdrawal } from "../../protocol/cashier/withdrawal-calls";
import { withdrawalStatus } from "../../protocol/cashier/events";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { Noted } from "../../ui/data/table";
import { QueryView } from "../../widgets/query-view";
import {
  moneyColumn,
  moneyFigure,
  statusFilter,
  timeColumn,
} from "../../widgets/records/record-columns";
import { RecordTable } from "../../widgets/records/record-table";
import { useWithdrawalSplit } from "../../widgets/money/use-withdrawal-split";
import { WithdrawalCard, WithdrawalTag } from "./withdrawal-card";

function Details({
  id,
  onClose,
}: {
  readonly id: string;
  readonly onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(getWithdrawal, { id });
  return (
    <Modal title={t("records.types.withdrawal")} onClose={onClose}>
      <QueryView query={query}>
        {(withdrawal) => <WithdrawalCard withdrawal={withdrawal} />}
      </QueryView>
    </Modal>
  );
}

export function WithdrawalRecord(): ReactNode {
  const { t } = useTranslation();
  const [openId, setOpenId] = useState<string>();
  const split = useWithdrawalSplit(useOwnMoney());

  return (
    <>
      <RecordTable
        call={getWithdrawalRecord}
        label={t("records.titles.withdrawals")}
        preset="last30Days"
        filters={[
          statusFilter(t, withdrawalStatus.options, (status) => t(`withdraw.statuses.${status}`)),
        ]}
        totals={({ paid, held }) => [
          moneyFigure(t("withdraw.paidOut"), paid),
          moneyFigure(t("wallets.held"), held),
        ]}
        columns={[
          timeColumn(t),
          { name: "account", title: t("payout.account"), cell: (row) => row.account },
          {
            name: "status",
            title: t("records.status"),
            cell: (row) => (
              <Noted note={split(row)}>
                <WithdrawalTag {...row} />
              </Noted>
            ),
          },
          moneyColumn("amount", t("amount.label")),
          moneyColumn("paid", t("withdraw.paidOut")),
          {
            name: "details",
            title: t("withdraw.timeline"),
            numeric: true,
            cell: (row) => (
              <Button size="small" onClick={() => setOpenId(row.id)}>
                {t("withdraw.view")}
              </Button>
            ),
          },
        ]}
      />
      {openId && <Details id={openId} onClose={() => setOpenId(undefined)} />}
    </>
  );
}
