import { MessageCircleMore } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Stack } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { Modal } from "../../ui/overlays/modal";
import type { Step } from "./reach-service";

export interface ServiceDialogProps {
  readonly step: NonNullable<Step>;
  readonly onChoose: (desk: string) => void;
  readonly onClose: () => void;
}

/** Asks which desk is wanted, or says why customer service could not be opened. */
export function ServiceDialog({ step, onChoose, onClose }: ServiceDialogProps): ReactNode {
  const { t } = useTranslation();
  return (
    <Modal title={t("service.title")} onClose={onClose}>
      {"problem" in step ? (
        <Alert>{t(step.problem)}</Alert>
      ) : (
        <Stack>
          <p>{t("service.chooseDesk")}</p>
          {step.desks.map(({ code, name }) => (
            <Button key={code} size="large" icon={MessageCircleMore} onClick={() => onChoose(code)}>
              {name}
            </Button>
          ))}
        </Stack>
      )}
    </Modal>
  );
}
