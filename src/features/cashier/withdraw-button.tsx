import { ArrowUpFromLine } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../../hooks/navigation/use-centre";
import { IconButton } from "../../ui/controls/button";

export function WithdrawButton(): ReactNode {
  const { t } = useTranslation();
  const { open } = useCentre();
  return (
    <IconButton
      icon={ArrowUpFromLine}
      label={t("withdraw.title")}
      onClick={() => open("withdraw")}
    />
  );
}
