import type { TFunction } from "i18next";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useAmountInput } from "../../hooks/formats/use-amount-input";
import { useCommand } from "../../hooks/data/use-command";
import { type Limit, setLimit } from "../../protocol/protection/calls";
import { Hint } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Form } from "../../ui/form/form";
import { Modal } from "../../ui/overlays/modal";
import { AmountField } from "../../widgets/money/amount-field";
import { ErrorAlert } from "../../widgets/query-view";

/** One kind of limit over one period, whether it is set or not. */
export interface LimitSlot extends Pick<Limit, "kind" | "period"> {
  readonly limit: Limit | undefined;
  readonly waitHours: number;
}

export function limitTitle(t: TFunction, { kind, period }: LimitSlot): string {
  return `${t(`protection.kinds.${kind}.title`)}, ${t(`protection.periods.${period}`)}`;
}

export function LimitDialog(props: LimitSlot & { readonly onClose: () => void }): ReactNode {
  const { kind, period, limit, waitHours, onClose } = props;
  const { t } = useTranslation();
  const input = useAmountInput({ min: 0 });
  const { run, pending, error } = useCommand(setLimit);

  async function save(amount: number | null | undefined): Promise<void> {
    if (amount !== undefined && (await run({ kind, period, amount }))) onClose();
  }

  return (
    <Modal title={limitTitle(t, props)} onClose={onClose}>
      <Form onSubmit={() => void save(input.take())}>
        <AmountField input={input} autoFocus />
        <Hint>{t("protection.waitRule", { hours: waitHours })}</Hint>
        <ErrorAlert error={error} />
        <Button type="submit" variant="primary" size="large" busy={pending}>
          {t("protection.save")}
        </Button>
        {limit && (
          <Button variant="quiet" onClick={() => void save(null)}>
            {t("protection.lift")}
          </Button>
        )}
      </Form>
    </Modal>
  );
}
