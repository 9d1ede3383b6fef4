import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import type { ActivityStatus } from "../../../protocol/rewards/promotion-terms";
import { Tag, type TagTone } from "../../../ui/data/tag";

const TONES: Partial<Record<ActivityStatus, TagTone>> = {
  join: "waiting",
  claim: "gain",
  issued: "gain",
};

export function StatusTag({ status }: { readonly status: ActivityStatus }): ReactNode {
  const { t } = useTranslation();
  return <Tag tone={TONES[status] ?? "muted"}>{t(`promotions.statuses.${status}`)}</Tag>;
}
