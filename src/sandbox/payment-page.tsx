import { CircleCheck, CircleX, Landmark, SearchCheck } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../hooks/data/use-command";
import { errorText } from "../i18n/error-text";
import { finishPayment, getPayment } from "../protocol/sandbox/calls";
import { currencyOf } from "../protocol/money/currency";
import { formatMoney } from "../protocol/money/money";
import { Button } from "../ui/controls/button";
import { Alert } from "../ui/form/alert";
import { Outcome } from "../ui/layout/outcome";
import { Frame, NotLoaded } from "./frame";
import styles from "./sandbox.module.css";

const LOOKS = {
  open: { icon: Landmark, tone: "neutral" },
  paid: { icon: CircleCheck, tone: "gain" },
  review: { icon: SearchCheck, tone: "neutral" },
  closed: { icon: CircleX, tone: "loss" },
} as const;

const STAGES: Partial<Record<string, keyof typeof LOOKS>> = {
  pending: "open",
  credited: "paid",
  review: "review",
};

/** A window that the portal opened closes. One that the browser will not close goes there. */
function leave(): void {
  window.close();
  if (!window.closed) window.location.assign("/");
}

function Payment({ depositId }: { readonly depositId: string }): ReactNode {
  const { t, i18n } = useTranslation();
  const { run: load, ...loaded } = useCommand(getPayment);
  const finish = useCommand(finishPayment);
  useEffect(() => void load({ depositId }), [load, depositId]);

  const payment = finish.result ?? loaded.result;
  if (!payment) return <NotLoaded error={loaded.error} onRetry={() => void load({ depositId })} />;

  const { amount, status } = payment;
  const stage = STAGES[status] ?? "closed";
  return (
    <>
      <Outcome
        {...LOOKS[stage]}
        figure={formatMoney(amount, { currency: currencyOf(payment), locale: i18n.language })}
        title={t(`sandbox.payment.${stage}.title`)}
        text={t(`sandbox.payment.${stage}.text`)}
      />
      {finish.error && <Alert>{errorText(t, finish.error)}</Alert>}
      {stage === "open" ? (
        <div className={styles.actions}>
          <Button
            variant="primary"
            size="large"
            busy={finish.pending}
            onClick={() => void finish.run({ depositId, status: "paid" })}
          >
            {t("sandbox.payment.pay")}
          </Button>
          <Button
            size="large"
            disabled={finish.pending}
            onClick={() => void finish.run({ depositId, status: "failed" })}
          >
            {t("sandbox.payment.decline")}
          </Button>
        </div>
      ) : (
        <Button variant="primary" size="large" onClick={leave}>
          {t("sandbox.payment.back")}
        </Button>
      )}
    </>
  );
}

export function PaymentPage({ depositId }: { readonly depositId: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Frame title={t("sandbox.payment.name")} note={t("sandbox.payment.note")}>
      <Payment depositId={depositId} />
    </Frame>
  );
}
