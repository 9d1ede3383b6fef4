import type { LucideIcon } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useTicketedAddress } from "../../hooks/account/use-ticket";
import { Button } from "../../ui/controls/button";
import { Alert } from "../../ui/form/alert";
import { openWindow } from "../../ui/browser/open-window";

interface TicketButtonProps {
  /** A path of this site, or one of the operator's own origins. Never anyone else's. */
  readonly address: string;
  readonly icon: LucideIcon;
  readonly label?: string;
  readonly children: ReactNode;
}

/** Opens the portal in a new window, in the same language and as the same member. */
export function TicketButton({ address, icon, label, children }: TicketButtonProps): ReactNode {
  const { t } = useTranslation();
  const withTicket = useTicketedAddress();
  const [blocked, setBlocked] = useState(false);

  return (
    <>
      <Button
        icon={icon}
        aria-label={label}
        onClick={() => setBlocked(!openWindow(withTicket(address), t("common.loading")))}
      >
        {children}
      </Button>
      {blocked && <Alert>{t("common.popupBlocked")}</Alert>}
    </>
  );
}
