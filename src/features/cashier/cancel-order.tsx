import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { cancelDeposit } from "../../protocol/cashier/deposit-calls";
import { Button } from "../../ui/controls/button";
import { ErrorAlert } from "../../widgets/query-view";

type CancelOrderProps = Pick<ComponentProps<typeof Button>, "size"> & { readonly id: string };

export function CancelOrder({ id, size }: CancelOrderProps): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(cancelDeposit);
  return (
    <>
      <Button variant="quiet" size={size} busy={pending} onClick={() => void run({ id })}>
        {t("deposit.cancel")}
      </Button>
      <ErrorAlert error={error} />
    </>
  );
}
