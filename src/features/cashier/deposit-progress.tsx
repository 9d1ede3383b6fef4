import { CircleCheck, CircleX, Clock, ExternalLink, Hourglass, SearchCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useQuery } from "../../hooks/data/use-query";
import { type DepositOrder, getDeposit } from "../../protocol/cashier/deposit-calls";
import { Hint } from "../../ui/layout/blocks";
import { Button, LinkButton } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Outcome } from "../../ui/layout/outcome";
import { QrCode } from "../../ui/media/qr-code";
import { ErrorAlert } from "../../widgets/query-view";
import { CancelOrder } from "./cancel-order";
import styles from "./deposit.module.css";

const LOOKS = {
  pending: { icon: Hourglass, tone: "neutral" },
  credited: { icon: CircleCheck, tone: "gain" },
  failed: { icon: CircleX, tone: "loss" },
  expired: { icon: Clock, tone: "loss" },
  cancelled: { icon: CircleX, tone: "neutral" },
  review: { icon: SearchCheck, tone: "neutral" },
} as const;

interface DepositProgressProps {
  readonly order: DepositOrder;
  /** Whether the browser refused to open the payment page. */
  readonly blocked: boolean;
  readonly onAgain: () => void;
  readonly onDone?: () => void;
}

export function DepositProgress({
  order,
  blocked,
  onAgain,
  onDone,
}: DepositProgressProps): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const latest = useQuery(getDeposit, { id: order.id });
  const { amount, status, paymentUrl } = latest.data ?? order;
  const isPending = status === "pending";

  return (
    <>
      <Outcome
        {...LOOKS[status]}
        figure={money(amount)}
        title={t(`deposit.status.${status}.title`)}
        text={t(`deposit.status.${status}.text`)}
      />
      <ErrorAlert error={latest.error} />
      {isPending && blocked && <Alert>{t("deposit.blocked")}</Alert>}
      {isPending && (
        <div className={styles.scan}>
          <QrCode text={paymentUrl} label={t("deposit.qrLabel")} size={148} />
          <Hint>{t("deposit.scan")}</Hint>
        </div>
      )}
      <div className={styles.actions}>
        {isPending && (
          <LinkButton
            variant="primary"
            size="large"
            icon={ExternalLink}
            href={paymentUrl}
            target="_blank"
            rel="noreferrer"
          >
            {t("deposit.openPayment")}
          </LinkButton>
        )}
        {isPending && <CancelOrder id={order.id} />}
        {!isPending && onDone && (
          <Button variant="primary" size="large" onClick={onDone}>
            {t("common.done")}
          </Button>
        )}
        <Button variant={isPending || onDone ? "quiet" : "secondary"} onClick={onAgain}>
          {t("deposit.again")}
        </Button>
      </div>
    </>
  );
}
