import { BellRing } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useLogin, usePreferences } from "../../hooks/data/use-stores";
import { useCentre } from "../../hooks/navigation/use-centre";
import { Button } from "../../ui/controls/button";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { ClosesPopover } from "../../ui/overlays/popover";
import { Checkbox } from "../../ui/form/checkbox";
import { chime } from "./chime";
import styles from "./notices.module.css";

/** The two opt-ins for a hidden tab. The browser is asked only when the member ticks its box. */
export function AlertChoices(): ReactNode {
  const { t } = useTranslation();
  const { desktopNotices, noticeSound } = usePreferences();
  const { setPreferences } = useActions();
  const [refused, setRefused] = useState(false);
  const centre = useCentre();
  const isPhone = useIsPhone();
  const isRealAccount = useLogin().member?.role !== "trial";
  const exists = "Notification" in window;

  async function chooseDesktop(wanted: boolean): Promise<void> {
    const granted = wanted && exists && (await Notification.requestPermission()) === "granted";
    setRefused(wanted && !granted);
    setPreferences({ desktopNotices: granted });
  }

  function chooseSound(wanted: boolean): void {
    if (wanted) chime();
    setPreferences({ noticeSound: wanted });
  }

  const push = isRealAccount && (
    <ClosesPopover>
      <Button size="small" icon={BellRing} onClick={() => centre.open("push")}>
        {t("push.offer")}
      </Button>
    </ClosesPopover>
  );
  // A phone freezes a hidden tab, so only a push reaches it.
  if (isPhone) return push && <div className={styles.choices}>{push}</div>;

  return (
    <div className={styles.choices}>
      <p>{t("notices.whileHidden")}</p>
      <Checkbox
        checked={desktopNotices && exists && Notification.permission === "granted"}
        error={refused ? t("notices.desktopRefused") : undefined}
        onChange={(wanted) => void chooseDesktop(wanted)}
      >
        {t("notices.desktop")}
      </Checkbox>
      <Checkbox checked={noticeSound} onChange={chooseSound}>
        {t("notices.sound")}
      </Checkbox>
      {push}
    </div>
  );
}
