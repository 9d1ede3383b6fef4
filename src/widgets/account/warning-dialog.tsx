import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { CallError } from "../../protocol/errors";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { ErrorAlert } from "../query-view";

/** A refusal that interrupts, until it has been read. */
export function WarningDialog({
  error,
  onClose,
}: {
  readonly error: CallError;
  readonly onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal title={t("common.prompt")} onClose={onClose}>
      <ErrorAlert error={error} />
      <Button variant="primary" size="large" onClick={onClose}>
        {t("common.ok")}
      </Button>
    </Modal>
  );
}
