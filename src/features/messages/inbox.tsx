import { CheckCheck, Inbox as InboxIcon, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useQuery } from "../../hooks/data/use-query";
import { useBadges } from "../../hooks/data/use-stores";
import { deleteMessages, getMessages, readMessages } from "../../protocol/community/message-calls";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { ConfirmDialog } from "../../ui/overlays/confirm-dialog";
import { DisclosureList } from "../../ui/layout/disclosure";
import { Paginator } from "../../ui/controls/paginator";
import { Empty } from "../../ui/layout/placeholder";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import { MessageRow } from "./message-row";

const PAGE_SIZE = 8;

function DeleteRead(): ReactNode {
  const { t } = useTranslation();
  const { run, pending, error } = useCommand(deleteMessages);
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={Trash2} onClick={() => setAsking(true)}>
        {t("messages.deleteRead")}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t("messages.deleteRead")}
          action={t("messages.delete")}
          busy={pending}
          onConfirm={() => void run({}).then((done) => setAsking(!done))}
          onCancel={() => setAsking(false)}
        >
          <Hint>{t("messages.deleteNote")}</Hint>
          <ErrorAlert error={error} />
        </ConfirmDialog>
      )}
    </>
  );
}

export function Inbox(): ReactNode {
  const { t } = useTranslation();
  const unread = useBadges().messages;
  const readAll = useCommand(readMessages);
  const [pageNo, setPageNo] = useState(1);
  const page = useQuery(getMessages, { pageNo, pageSize: PAGE_SIZE }, { keepPrevious: true });
  // Deleting can take the last page away.
  const lastPage = Math.max(1, page.data?.totalPages ?? pageNo);
  if (pageNo > lastPage) setPageNo(lastPage);

  return (
    <QueryView query={page}>
      {({ content, totalPages }) =>
        content.length === 0 ? (
          <Empty icon={InboxIcon} text={t("messages.empty")} />
        ) : (
          <>
            <DisclosureList>
              {content.map((message) => (
                <MessageRow key={message.id} message={message} />
              ))}
            </DisclosureList>
            <ErrorAlert error={readAll.error} />
            <Toolbar end={<Paginator page={pageNo} totalPages={totalPages} onChange={setPageNo} />}>
              {unread > 0 && (
                <Button
                  icon={CheckCheck}
                  busy={readAll.pending}
                  onClick={() => void readAll.run({})}
                >
                  {t("messages.readAll")}
                </Button>
              )}
              <DeleteRead />
            </Toolbar>
          </>
        )
      }
    </QueryView>
  );
}
