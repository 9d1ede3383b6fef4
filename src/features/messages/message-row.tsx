import { ChevronDown } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { useDateTime } from "../../hooks/use-formats";
import { type Message, readMessages } from "../../protocol/calls/messages";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./messages.module.css";

/** Opening a message is reading it. */
export function MessageRow({ message }: { readonly message: Message }): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  const { run, error } = useCommand(readMessages);
  const { id, title, content, read, at } = message;

  return (
    <li>
      <details
        className={styles.message}
        data-read={read}
        onToggle={(toggle) => {
          if (toggle.currentTarget.open && !read) void run({ ids: [id] });
        }}
      >
        <summary>
          {!read && <span className="visually-hidden">{t("messages.unread")}</span>}
          <span className={styles.title}>{title}</span>
          <time dateTime={at}>{dateTime(at)}</time>
          <ChevronDown size={16} />
        </summary>
        <p className={styles.content}>{content}</p>
        <ErrorAlert error={error} />
      </details>
    </li>
  );
}
