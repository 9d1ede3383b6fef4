import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { getDepositRecord } from "../../protocol/records/calls";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { CancelOrder } from "./cancel-order";

/** Says which orders take up room in a deposit limit though no money has come. */
export function UnpaidOrders(): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { data } = useQuery(getDepositRecord, { status: "pending" });
  return data?.content.map(({ id, amount }) => (
    <Toolbar key={id} end={<CancelOrder id={id} size="small" />}>
      <Hint>{t("deposit.unpaid", { amount: money(amount) })}</Hint>
    </Toolbar>
  ));
}
