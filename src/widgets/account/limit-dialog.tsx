import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { type Limit, setLimit } from "../../protocol/protection/calls";
import { Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { FieldsForm, SubmitButton } from "../form/fields-form";
import { Modal } from "../../ui/overlays/modal";
import { AmountField, useAmountIn } from "../money/amount-field";
import { ErrorAlert } from "../query-view";

/** One kind of limit over one period, whether it is set or not. */
export interface LimitSlot extends Pick<Limit, "kind" | "period"> {
  readonly limit: Limit | undefined;
  readonly waitHours: number;
}

export function limitTitle(t: TFunction, { kind, period }: Pick<Limit, "kind" | "period">): string {
  return `${t(`protection.kinds.${kind}.title`)}, ${t(`protection.periods.${period}`)}`;
}

export function LimitDialog(props: LimitSlot & { readonly onClose: () => void }): ReactNode {
  const { kind, period, limit, waitHours, onClose } = props;
  const { t } = useTranslation();
  const amountIn = useAmountIn();
  const { run, pending, error } = useCommand(setLimit);

  async function save(amount: number | null): Promise<void> {
    if (await run({ kind, period, amount })) onClose();
  }

  return (
    <Modal title={limitTitle(t, props)} onClose={onClose}>
      <FieldsForm onSubmit={(values) => save(amountIn(values))}>
        <AmountField allowsZero autoFocus />
        <Hint>{t("protection.waitRule", { hours: waitHours })}</Hint>
        <ErrorAlert error={error} />
        <SubmitButton size="large" busy={pending}>
          {t("protection.save")}
        </SubmitButton>
        {limit && (
          <Button variant="quiet" onClick={() => void save(null)}>
            {t("protection.lift")}
          </Button>
        )}
      </FieldsForm>
    </Modal>
  );
}
