import { Mail } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/navigation/use-modal";
import { useBadges } from "../../hooks/data/use-stores";
import { IconButton } from "../../ui/controls/button";
import { CountBadge } from "../../ui/data/count-badge";

export function MessagesButton(): ReactNode {
  const { t } = useTranslation();
  const { messages } = useBadges();
  const { open } = useModal("messages");
  const label = messages ? t("messages.titleWithUnread", { total: messages }) : t("messages.title");

  return (
    <IconButton icon={Mail} label={label} onClick={open}>
      <CountBadge count={messages} testId="unread-badge" />
    </IconButton>
  );
}
