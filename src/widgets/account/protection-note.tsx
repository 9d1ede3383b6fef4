import { HeartHandshake } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../../hooks/navigation/use-centre";
import { useDateTime } from "../../hooks/formats/use-formats";
import type { Exclusion } from "../../protocol/protection/calls";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";

export function ExclusionAlert({ kind, until }: Exclusion): ReactNode {
  const { t } = useTranslation();
  return <Alert>{t(`protection.inForce.${kind}`, { until: useDateTime()(until) })}</Alert>;
}

/** It says nothing of why, since that would tell of another account. */
export function ReviewAlert(): ReactNode {
  return <Alert>{useTranslation().t("errors.under_review")}</Alert>;
}

export function ProtectionLink(): ReactNode {
  const { t } = useTranslation();
  const { open } = useCentre();
  return (
    <Button
      variant="quiet"
      size="small"
      icon={HeartHandshake}
      onClick={() => open("playerProtection")}
    >
      {t("protection.link")}
    </Button>
  );
}
