import { ExternalLink } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useStatus } from "../../hooks/data/use-stores";
import { AppCode, type Platform } from "./app-code";
import { TicketButton } from "../../widgets/site/ticket-button";
import styles from "./download-panel.module.css";

export function DownloadPanel(): ReactNode {
  const { t } = useTranslation();
  const { android } = useStatus().info.resources;
  const platforms: Platform[] = android === undefined ? ["ios"] : ["ios", "android"];

  return (
    <div className={styles.panel}>
      <p>{t("download.scan")}</p>
      <div className={styles.codes}>
        {platforms.map((platform) => (
          <figure key={platform}>
            <AppCode platform={platform} size={107} margin={6} />
            <figcaption>{t(`download.${platform}.name`)}</figcaption>
          </figure>
        ))}
      </div>
      <TicketButton address="/download" icon={ExternalLink}>
        {t("download.openPage")}
      </TicketButton>
    </div>
  );
}
