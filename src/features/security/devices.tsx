import { MonitorSmartphone } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useDateTime } from "../../hooks/formats/use-formats";
import { useQuery } from "../../hooks/data/use-query";
import {
  getDevices,
  signOutDevice,
  signOutOtherDevices,
} from "../../protocol/accounts/security-calls";
import { Button } from "../../ui/controls/button";
import { Emblem } from "../../ui/layout/outcome";
import { ErrorAlert, QueryView } from "../../widgets/query-view";
import styles from "./security.module.css";

export function Devices(): ReactNode {
  const { t } = useTranslation();
  const dateTime = useDateTime();
  const query = useQuery(getDevices, {});
  const one = useCommand(signOutDevice);
  const others = useCommand(signOutOtherDevices);

  return (
    <section className={styles.section}>
      <header>
        <h3>{t("devices.title")}</h3>
        {(query.data?.length ?? 0) > 2 && (
          <Button size="small" busy={others.pending} onClick={() => void others.run({})}>
            {t("devices.signOutOthers")}
          </Button>
        )}
      </header>
      <ErrorAlert error={one.error ?? others.error} />
      <QueryView query={query}>
        {(devices) => (
          <ul className={styles.rows}>
            {devices.map(({ id, current, name, address, signedInAt, activeAt }) => (
              <li key={id}>
                <Emblem icon={MonitorSmartphone} tone="neutral" />
                <div>
                  <strong>
                    {[name || t("devices.unknown"), address].filter(Boolean).join(" · ")}
                  </strong>
                  <p>
                    {t("devices.times", {
                      signedIn: dateTime(signedInAt),
                      active: dateTime(activeAt),
                    })}
                  </p>
                </div>
                {current ? (
                  <span className={styles.state} data-set>
                    {t("devices.current")}
                  </span>
                ) : (
                  <Button size="small" onClick={() => void one.run({ id })}>
                    {t("devices.signOutThere")}
                  </Button>
                )}
              </li>
            ))}
          </ul>
        )}
      </QueryView>
    </section>
  );
}
