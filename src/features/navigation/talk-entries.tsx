import { MessageSquareText, MessagesSquare } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCentre } from "../../hooks/navigation/use-centre";
import { useModules } from "../../hooks/site/use-modules";
import { useOpenChat } from "../../hooks/navigation/use-open-chat";
import { Entry } from "./menu-entry";

export function TalkEntries(): ReactNode {
  const { t } = useTranslation();
  const { feedback } = useModules();
  const { open } = useCentre();
  const openChat = useOpenChat();
  return (
    <>
      {openChat && <Entry icon={MessagesSquare} label={t("chat.title")} action={openChat} />}
      {feedback && (
        <Entry
          icon={MessageSquareText}
          label={t("feedback.title")}
          action={() => open("feedback")}
        />
      )}
    </>
  );
}
