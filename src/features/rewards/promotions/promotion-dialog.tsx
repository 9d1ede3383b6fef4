import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { Activity, Promotion } from "../../../protocol/rewards/promotion-calls";
import { Modal } from "../../../ui/overlays/modal";
import { Panel } from "../../../ui/layout/panel";
import { SafeHtml } from "../../../ui/media/safe-html";
import { NextStep } from "./next-step";
import { StatusTag } from "./status-tag";
import { TermsList } from "./terms-list";

interface PromotionDialogProps {
  readonly promotion: Promotion;
  readonly activity: Activity | undefined;
  readonly onClose: () => void;
}

/** A member who has joined is shown the terms on which they joined. */
export function PromotionDialog({ promotion, activity, onClose }: PromotionDialogProps): ReactNode {
  const { t } = useTranslation();
  const status = (
    <span role="status">
      <StatusTag status={(activity ?? promotion).status} />
    </span>
  );
  return (
    <Modal size="wide" title={promotion.title} description={promotion.summary} onClose={onClose}>
      <SafeHtml html={promotion.content} />
      <Panel title={t("promotions.termsTitle")} aside={status}>
        <TermsList {...promotion} {...activity?.terms} />
      </Panel>
      <NextStep promotion={promotion} activity={activity} />
    </Modal>
  );
}
