import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { useNotices } from "../../hooks/use-stores";
import { Toast, ToastStack } from "../../ui/toast";
import { NoticeBody } from "./notice-body";
import { useHiddenAlerts } from "./use-hidden-alerts";

export function NoticeToasts(): ReactNode {
  const { t } = useTranslation();
  const { toasts } = useNotices();
  const { actOnNotices } = useActions();
  useHiddenAlerts(toasts);

  return (
    <ToastStack label={t("notices.title")}>
      {toasts.map((notice) => (
        <Toast key={notice.id} onDismiss={() => actOnNotices({ kind: "dismiss", id: notice.id })}>
          <NoticeBody notice={notice} />
        </Toast>
      ))}
    </ToastStack>
  );
}
