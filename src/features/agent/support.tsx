import { Headset } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCustomerService } from "../../hooks/site/use-customer-service";
import { useQuery } from "../../hooks/data/use-query";
import { getAgentDesk } from "../../protocol/agents/team-calls";
import { Hint, Toolbar } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { CHANNEL_ICONS, CustomerServiceButton } from "../../widgets/site/customer-service";
import styles from "./agent.module.css";

export function SupportHours(): ReactNode {
  const { t } = useTranslation();
  const { data } = useQuery(getAgentDesk, {});
  return (
    <p className={styles.hours}>
      <Headset size={14} />
      {data && t("agent.support.hours", { hours: data.supportHours ?? t("agent.support.usual") })}
    </p>
  );
}

export function SupportPage(): ReactNode {
  const { t } = useTranslation();
  const { channels, open } = useCustomerService();
  return (
    <>
      <SupportHours />
      <Hint>{t("agent.support.hint")}</Hint>
      <Toolbar>
        {channels.length === 0 && <CustomerServiceButton variant="primary" />}
        {channels.map((channel) => (
          <Button key={channel} icon={CHANNEL_ICONS[channel]} onClick={() => open(channel)}>
            {t(`service.channels.${channel}`)}
          </Button>
        ))}
      </Toolbar>
    </>
  );
}
