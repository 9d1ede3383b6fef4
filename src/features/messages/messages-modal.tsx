import { CheckCheck, Inbox } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/use-command";
import { useModal } from "../../hooks/use-modal";
import { useQuery } from "../../hooks/use-query";
import { useBadges } from "../../hooks/use-stores";
import { getMessages, readMessages } from "../../protocol/calls/messages";
import { Button } from "../../ui/button";
import { DisclosureList } from "../../ui/disclosure";
import { Modal } from "../../ui/modal";
import { Paginator } from "../../ui/paginator";
import { Empty } from "../../ui/placeholder";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import { MessageRow } from "./message-row";
import styles from "./messages.module.css";

const PAGE_SIZE = 6;

export function MessagesModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("messages");
  const unread = useBadges().messages;
  const readAll = useCommand(readMessages);
  const [pageNo, setPageNo] = useState(1);
  const page = useQuery(
    getMessages,
    { pageNo, pageSize: PAGE_SIZE },
    { refreshOn: ["message.received", "badges.changed"] },
  );
  const totalPages = page.data?.totalPages ?? pageNo;

  return (
    <Modal title={t("messages.title")} size="wide" onClose={close}>
      <QueryView query={page}>
        {({ content }) =>
          content.length === 0 ? (
            <Empty icon={Inbox} text={t("messages.empty")} />
          ) : (
            <DisclosureList>
              {content.map((message) => (
                <MessageRow key={message.id} message={message} />
              ))}
            </DisclosureList>
          )
        }
      </QueryView>
      <ErrorAlert error={readAll.error} />
      {(unread > 0 || totalPages > 1) && (
        <div className={styles.footer}>
          {unread > 0 && (
            <Button icon={CheckCheck} busy={readAll.pending} onClick={() => void readAll.run({})}>
              {t("messages.readAll")}
            </Button>
          )}
          <Paginator page={pageNo} totalPages={totalPages} onChange={setPageNo} />{" "}
        </div>
      )}
    </Modal>
  );
}
