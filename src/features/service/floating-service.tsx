import { Users } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCustomerService } from "../../hooks/site/use-customer-service";
import { useOpenChat } from "../../hooks/navigation/use-open-chat";
import { usePreferences } from "../../hooks/data/use-stores";
import { CHANNEL_ICONS } from "../../widgets/site/customer-service";
import styles from "./floating-service.module.css";

/** A button for the chat room and for each channel, in the corner that the side menu leaves free. */
export function FloatingService(): ReactNode {
  const { t } = useTranslation();
  const { channels, open } = useCustomerService();
  const { menuReversed } = usePreferences();
  const openChat = useOpenChat();
  if (channels.length === 0 && !openChat) return null;

  return (
    <aside className={styles.floating} data-left={menuReversed} aria-label={t("service.title")}>
      {openChat && (
        <button
          type="button"
          className={styles.room}
          title={t("chat.title")}
          aria-label={t("chat.title")}
          onClick={openChat}
        >
          <Users size={22} />
        </button>
      )}
      {channels.map((csType) => {
        const Icon = CHANNEL_ICONS[csType];
        const name = t(`service.channels.${csType}`);
        return (
          <button
            key={csType}
            type="button"
            title={name}
            aria-label={name}
            onClick={() => open(csType)}
          >
            <Icon size={22} />
          </button>
        );
      })}
    </aside>
  );
}
