import { Headset, type LucideIcon, MessageCircleMore, Send } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCustomerService } from "../../hooks/site/use-customer-service";
import type { CsType } from "../../protocol/service/public-settings";
import { Button } from "../../ui/controls/button";

export const CHANNEL_ICONS: Record<CsType, LucideIcon> = {
  LIVECHAT: MessageCircleMore,
  TELEGRAM: Send,
};

/** For any screen that tells its reader to contact customer service. */
export function CustomerServiceButton({ variant }: { readonly variant?: "primary" }): ReactNode {
  const { t } = useTranslation();
  const { open } = useCustomerService();
  return (
    <Button variant={variant} icon={Headset} onClick={() => open()}>
      {t("service.title")}
    </Button>
  );
}
