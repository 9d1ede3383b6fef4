import { useEffect, useEffectEvent, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useLanguage } from "../../hooks/formats/use-language";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { type Notice, usePreferences } from "../../hooks/data/use-stores";
import { chimeInOneTab } from "./chime";
import { describeNotice } from "./describe-notice";

function showOnDesktop(title: string, options: NotificationOptions): void {
  try {
    const shown = new Notification(title, options);
    shown.onclick = () => {
      window.focus();
      shown.close();
    };
  } catch {
    // Some browsers have no notifications for a page. The toast waits in the tab all the same.
  }
}

/** Makes each new toast known outside a hidden tab, in the ways that the member has chosen. */
export function useHiddenAlerts(toasts: readonly Notice[]): void {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const money = useOwnMoney();
  const { desktopNotices, noticeSound } = usePreferences();
  const known = useRef(toasts);

  const alert = useEffectEvent((notices: readonly Notice[]) => {
    const newest = notices.at(-1);
    if (noticeSound && newest) chimeInOneTab(newest.id);
    for (const notice of desktopNotices ? notices : []) {
      const { title, text } = describeNotice(notice, t, money, language);
      // Every tab gives a notice the same tag, so the desktop shows it once.
      showOnDesktop(title, { body: text, tag: notice.id });
    }
  });

  useEffect(() => {
    const fresh = toasts.filter(({ id }) => !known.current.some((notice) => notice.id === id));
    known.current = toasts;
    if (fresh.length > 0 && document.hidden) alert(fresh);
  }, [toasts]);
}
