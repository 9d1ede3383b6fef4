import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { useDateTime } from "../../hooks/use-formats";
import { type Message, readMessages } from "../../protocol/calls/messages";
import { Disclosure } from "../../ui/disclosure";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./messages.module.css";

/** Opening a message is reading it. */
export function MessageRow({
  message: { id, title, content, read, at },
}: {
  readonly message: Message;
}): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  const { run, error } = useCommand(readMessages);
  const heading = (
    <>
      {!read && <span className="visually-hidden">{t("messages.unread")}</span>}
      {title}
    </>
  );

  return (
    <Disclosure
      title={heading}
      aside={<time dateTime={at}>{dateTime(at)}</time>}
      highlighted={!read}
      onOpen={read ? undefined : () => void run({ ids: [id] })}
    >
      <p className={styles.content}>{content}</p>
      <ErrorAlert error={error} />
    </Disclosure>
  );
}
