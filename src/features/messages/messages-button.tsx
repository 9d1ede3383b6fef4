import { Mail } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useModal } from "../../hooks/use-modal";
import { useBadges } from "../../hooks/use-stores";
import { IconButton } from "../../ui/button";
import { CountBadge } from "../../ui/count-badge";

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
