import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { deleteMessages, type Message, readMessages } from "../../protocol/community/message-calls";
import { Button } from "../../ui/controls/button";
import { Disclosure } from "../../ui/layout/disclosure";
import { Moment } from "../../widgets/records/moment";
import { ErrorAlert } from "../../widgets/query-view";
import styles from "./messages.module.css";

/** Opening a message is reading it. */
export function MessageRow({
  message: { id, title, content, read, at },
}: {
  readonly message: Message;
}): ReactNode {
  const { t } = useTranslation();
  const reading = useCommand(readMessages);
  const deleting = useCommand(deleteMessages);
  const heading = (
    <>
      {!read && <span className="visually-hidden">{t("messages.unread")}</span>}
      {title}
    </>
  );

  return (
    <Disclosure
      title={heading}
      aside={<Moment at={at} />}
      highlighted={!read}
      onOpen={read ? undefined : () => void reading.run({ ids: [id] })}
    >
      <div className={styles.message}>
        <p>{content}</p>
        <ErrorAlert error={deleting.error ?? reading.error} />
        <Button
          size="small"
          icon={Trash2}
          busy={deleting.pending}
          onClick={() => void deleting.run({ ids: [id] })}
        >
          {t("messages.delete")}
        </Button>
      </div>
    </Disclosure>
  );
}
