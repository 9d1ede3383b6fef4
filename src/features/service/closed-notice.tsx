import { GlobeLock, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useDateTime } from "../../hooks/formats/use-formats";
import { useStatus } from "../../hooks/data/use-stores";
import { CustomerServiceButton } from "../../widgets/site/customer-service";
import styles from "./closed-notice.module.css";

/** Why the portal is closed to this reader. Maintenance goes before a region block. */
export function ClosedNotice(): ReactNode {
  const { t } = useTranslation();
  const { maintenance, maintenanceUntil, location } = useStatus();
  const dateTime = useDateTime();
  const reason = maintenance ? "maintenance" : "region";
  const fact = maintenance
    ? maintenanceUntil && t("closed.until", { time: dateTime(maintenanceUntil) })
    : location && t("closed.address", { ip: location.ip });

  return (
    <div className={styles.notice}>
      <span className={styles.emblem}>
        {maintenance ? <Wrench size={44} /> : <GlobeLock size={44} />}
      </span>
      <div role="alert">
        <h1>{t(`closed.${reason}.title`)}</h1>
        <p>{t(`closed.${reason}.text`)}</p>
      </div>
      {fact && <p className={styles.fact}>{fact}</p>}
      <CustomerServiceButton variant="primary" />
    </div>
  );
}
