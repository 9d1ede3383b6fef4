import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useOwnMoney } from "../../hooks/formats/use-formats";
import { useLanguage } from "../../hooks/formats/use-language";
import type { Notice } from "../../hooks/data/use-stores";
import { Emblem } from "../../ui/layout/outcome";
import { describeNotice } from "./describe-notice";
import styles from "./notices.module.css";

/** One notice, the same in a toast and in the history. `children` go under its text. */
export function NoticeBody({
  notice,
  times = 1,
  children,
}: {
  readonly notice: Notice;
  /** How many payments it sums up. */
  readonly times?: number;
  readonly children?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { icon, tone, title, text } = describeNotice(notice, t, useOwnMoney(), language);

  return (
    <div className={styles.notice}>
      <Emblem icon={icon} tone={tone} />
      <div>
        <p className={styles.title}>
          {times > 1 ? t("notices.payments", { title, times }) : title}
        </p>
        <p className={styles.text}>{text}</p>
        {children}
      </div>
    </div>
  );
}
