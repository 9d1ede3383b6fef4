import { Megaphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAnnouncements } from "../../hooks/site/use-announcements";
import { useDateTime } from "../../hooks/formats/use-formats";
import { useModal } from "../../hooks/navigation/use-modal";
import { Disclosure, DisclosureList } from "../../ui/layout/disclosure";
import { Modal } from "../../ui/overlays/modal";
import { Paginator } from "../../ui/controls/paginator";
import { Empty } from "../../ui/layout/placeholder";
import { SafeHtml } from "../../ui/media/safe-html";
import { QueryView } from "../../widgets/query-view";

const PAGE_SIZE = 9;

export function AnnouncementList(): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  const [page, setPage] = useState(1);

  return (
    <QueryView query={useAnnouncements()}>
      {({ player }) =>
        player.length === 0 ? (
          <Empty icon={Megaphone} text={t("announcements.empty")} />
        ) : (
          <>
            <DisclosureList>
              {player
                .slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)
                .map(({ id, title, content, at }) => (
                  <Disclosure
                    key={id}
                    title={title}
                    aside={<time dateTime={at}>{dateTime(at)}</time>}
                  >
                    <SafeHtml html={content} />
                  </Disclosure>
                ))}
            </DisclosureList>
            <Paginator
              page={page}
              totalPages={Math.ceil(player.length / PAGE_SIZE)}
              onChange={setPage}
            />
          </>
        )
      }
    </QueryView>
  );
}

export function AnnouncementsModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("announcements");
  return (
    <Modal title={t("announcements.title")} size="wide" onClose={close}>
      <AnnouncementList />
    </Modal>
  );
}
