import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/use-formats";
import { useQuery } from "../../hooks/use-query";
import { getWithdrawalRecord } from "../../protocol/calls/records";
import { getWithdrawal } from "../../protocol/calls/withdrawals";
import { withdrawalStatus } from "../../protocol/events";
import { Button } from "../../ui/button";
import { Modal } from "../../ui/modal";
import { Noted } from "../../ui/table";
import { QueryView } from "../../widgets/query-view";
import { moneyColumn, moneyFigure, statusFilter, timeColumn } from "../../widgets/record-columns";
import { RecordTable } from "../../widgets/record-table";
import { useWithdrawalSplit } from "../../widgets/use-withdrawal-split";
import { WithdrawalCard, WithdrawalTag } from "./withdrawal-card";

const refreshOn = ["withdrawal.updated"] as const;

function Details({
  id,
  onClose,
}: {
  readonly id: string;
  readonly onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(getWithdrawal, { id }, { refreshOn });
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
        refreshOn={refreshOn}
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
