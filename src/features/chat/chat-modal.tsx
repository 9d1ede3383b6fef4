import { MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useChat } from "../../hooks/data/use-chat";
import { useModal } from "../../hooks/navigation/use-modal";
import { useModules } from "../../hooks/site/use-modules";
import { useQuery } from "../../hooks/data/use-query";
import { useLink } from "../../hooks/data/use-stores";
import { getOwnChatState } from "../../protocol/community/chat-calls";
import { Alert } from "../../ui/form/alert";
import { Modal } from "../../ui/overlays/modal";
import { Empty, Failed, Loading } from "../../ui/layout/placeholder";
import styles from "./chat.module.css";
import { Composer } from "./composer";
import { LineList } from "./line-list";

function Lines({ ownAuthor }: { readonly ownAuthor: string | undefined }): ReactNode {
  const { t } = useTranslation();
  const { status, lines } = useChat();
  const { refresh } = useActions();
  const shown = lines.filter(({ text }) => text !== null);

  if (status === "loading") return <Loading />;
  if (status === "failed") return <Failed text={t("chat.failed")} onRetry={refresh} />;
  if (shown.length === 0) return <Empty icon={MessagesSquare} text={t("chat.empty")} />;
  return <LineList lines={shown} ownAuthor={ownAuthor} />;
}

function Room(): ReactNode {
  const { t } = useTranslation();
  // A mute and its lifting each come with a message.
  const own = useQuery(getOwnChatState, {});
  const isOffline = useLink().status === "offline";

  return (
    <>
      <div className={styles.room}>
        <Lines ownAuthor={own.data?.author} />
      </div>
      {isOffline && <Alert>{t("chat.offline")}</Alert>}
      <Composer mute={own.data?.mute} onTried={own.retry} />
    </>
  );
}

export function ChatModal(): ReactNode {
  const { t } = useTranslation();
  const { close } = useModal("chat");
  const { chat } = useModules();
  return (
    <Modal size="wide" title={t("chat.title")} description={t("chat.rules")} onClose={close}>
      {chat ? <Room /> : <Empty icon={MessagesSquare} text={t("errors.feature_off")} />}
    </Modal>
  );
}
