import { CircleCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useCount } from "../../hooks/formats/use-count";
import { useMoney } from "../../hooks/formats/use-formats";
import { convertPoints, MAX_POINTS } from "../../protocol/rewards/point-calls";
import { Button } from "../../ui/controls/button";
import { Figures } from "../../ui/data/figures";
import { Modal } from "../../ui/overlays/modal";
import { Outcome } from "../../ui/layout/outcome";
import { Field } from "../../widgets/form/fields-form";
import { ErrorAlert } from "../../widgets/query-view";
import { SpendForm } from "./spend-form";
import { readWholeNumber, useTypedNumber } from "./whole-number";

interface Rate {
  readonly owned: number;
  readonly pointValue: number;
}

function Proceeds({ owned, pointValue }: Rate): ReactNode {
  const { t } = useTranslation();
  const [count, money] = [useCount(), useMoney()];
  const points = Math.min(useTypedNumber("points"), MAX_POINTS);
  return (
    <Figures
      figures={[
        { label: t("points.current"), value: count(owned) },
        { label: t("points.proceeds"), value: money(points * pointValue) },
      ]}
    />
  );
}

interface ConvertDialogProps extends Rate {
  readonly min: number;
  readonly onRefused: () => void;
  readonly onClose: () => void;
}

export function ConvertDialog({
  owned,
  pointValue,
  min,
  onRefused,
  onClose,
}: ConvertDialogProps): ReactNode {
  const { t } = useTranslation();
  const [count, money] = [useCount(), useMoney()];
  const converting = useCommand(convertPoints);
  const [paid, setPaid] = useState<number>();

  function check(typed: string): string | undefined {
    const points = readWholeNumber(typed);
    if (points < min || points > MAX_POINTS)
      return t("points.wholeNumber", {
        min: count(min),
        max: count(Math.min(Math.max(owned, min), MAX_POINTS)),
      });
    return points > owned ? t("errors.insufficient_points") : undefined;
  }

  return (
    <Modal title={t("points.convert")} onClose={onClose}>
      {paid === undefined ? (
        <SpendForm
          action={t("points.convert")}
          onRefused={onRefused}
          onSpend={async ({ points, paymentPassword }) => {
            const order = { points: readWholeNumber(points), pointValue, paymentPassword };
            setPaid((await converting.submit(order)).amount);
          }}
        >
          <ErrorAlert error={converting.error} />
          <Field
            name="points"
            inputMode="numeric"
            autoComplete="off"
            maxLength={16}
            label={t("points.points")}
            hint={t("points.rules.convert", { min: count(min), amount: money(pointValue) })}
            check={check}
          />
          <Proceeds owned={owned} pointValue={pointValue} />
        </SpendForm>
      ) : (
        <>
          <Outcome
            icon={CircleCheck}
            tone="gain"
            figure={money(paid)}
            title={t("records.types.pointsConverted")}
            text={t("points.converted")}
          />
          <Button autoFocus size="large" onClick={onClose}>
            {t("common.done")}
          </Button>
        </>
      )}
    </Modal>
  );
}
