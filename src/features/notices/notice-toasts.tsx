import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useNotices } from "../../hooks/data/use-stores";
import { Toast, ToastStack } from "../../ui/overlays/toast";
import { groupSalaries } from "./group-salaries";
import { NoticeBody } from "./notice-body";
import { useHiddenAlerts } from "./use-hidden-alerts";

export function NoticeToasts(): ReactNode {
  const { t } = useTranslation();
  const { toasts } = useNotices();
  const { actOnNotices } = useActions();
  useHiddenAlerts(toasts);

  return (
    <ToastStack label={t("notices.title")}>
      {groupSalaries(toasts).map(({ notice, ids }) => (
        <Toast
          key={ids.at(-1)}
          onDismiss={() => ids.forEach((id) => actOnNotices({ kind: "dismiss", id }))}
        >
          <NoticeBody notice={notice} times={ids.length} />
        </Toast>
      ))}
    </ToastStack>
  );
}
