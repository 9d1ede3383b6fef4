import { Bell, BellOff } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useDateTime } from "../../hooks/formats/use-formats";
import { useNotices } from "../../hooks/data/use-stores";
import { Button, IconButton } from "../../ui/controls/button";
import { CountBadge } from "../../ui/data/count-badge";
import { Empty } from "../../ui/layout/placeholder";
import { Popover } from "../../ui/overlays/popover";
import { AlertChoices } from "./alert-choices";
import { groupSalaries } from "./group-salaries";
import { NoticeBody } from "./notice-body";
import styles from "./notices.module.css";

function HistoryList(): ReactNode {
  const { t } = useTranslation();
  const { history } = useNotices();
  const dateTime = useDateTime();
  if (history.length === 0) return <Empty icon={BellOff} text={t("notices.empty")} />;

  return (
    <ul className={styles.history}>
      {groupSalaries(history).map(({ notice, ids }) => (
        <li key={notice.id}>
          <NoticeBody notice={notice} times={ids.length}>
            <time dateTime={notice.at}>{dateTime(notice.at)}</time>
          </NoticeBody>
        </li>
      ))}
    </ul>
  );
}

export function NoticeHistory(): ReactNode {
  const { t } = useTranslation();
  const { history, unseen } = useNotices();
  const { actOnNotices } = useActions();

  const bell = (
    <IconButton
      icon={Bell}
      label={unseen ? t("notices.titleWithNew", { total: unseen }) : t("notices.title")}
    >
      <CountBadge count={unseen} />
    </IconButton>
  );
  const clear = history.length > 0 && (
    <Button variant="quiet" size="small" onClick={() => actOnNotices({ kind: "clear" })}>
      {t("notices.clear")}
    </Button>
  );

  return (
    <Popover
      trigger={bell}
      title={t("notices.title")}
      action={clear}
      onOpenChange={() => actOnNotices({ kind: "seen" })}
    >
      <HistoryList />
      <AlertChoices />
    </Popover>
  );
}
