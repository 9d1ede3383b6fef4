import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { disputePayment } from "../../protocol/cashier/withdrawal-calls";
import { Hint } from "../../ui/layout/blocks";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";
import { Alert } from "../../ui/form/alert";
import { ImagePicker, type PickedImage } from "../../widgets/images/image-picker";
import { ErrorAlert } from "../../widgets/query-view";

interface DisputeDialogProps {
  /** The withdrawal's. */
  readonly id: string;
  readonly part: { readonly id: string; readonly amount: number };
  readonly onClose: () => void;
}

export function DisputeDialog({ id, part, onClose }: DisputeDialogProps): ReactNode {
  const { t } = useTranslation();
  const money = useOwnMoney();
  const { run, pending, error } = useCommand(disputePayment);
  const [images, setImages] = useState<readonly PickedImage[]>([]);
  const [tried, setTried] = useState(false);

  async function report(): Promise<void> {
    setTried(true);
    const proofIds = images.map((image) => image.id);
    if (proofIds.length > 0 && (await run({ id, partId: part.id, proofIds }))) onClose();
  }

  return (
    <ConfirmDialog
      title={t("withdraw.notReceived")}
      action={t("withdraw.report")}
      busy={pending}
      onConfirm={() => void report()}
      onCancel={onClose}
    >
      <Hint>{t("withdraw.disputeHow", { amount: money(part.amount) })}</Hint>
      <ImagePicker images={images} onChange={setImages} />
      {tried && images.length === 0 && <Alert>{t("withdraw.proofNeeded")}</Alert>}
      <ErrorAlert error={error} />
    </ConfirmDialog>
  );
}
