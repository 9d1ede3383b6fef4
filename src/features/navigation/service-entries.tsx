import { CircleHelp, Gauge, Headset, ScrollText, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCustomerService } from "../../hooks/site/use-customer-service";
import { useModal } from "../../hooks/navigation/use-modal";
import { usePreferences, useStatus } from "../../hooks/data/use-stores";
import { HoverPanel } from "./hover-panel";
import { CHANNEL_ICONS } from "../../widgets/site/customer-service";
import { useSocialLinks } from "./social-links";
import { Entry } from "./menu-entry";
import styles from "./side-menu.module.css";
import { TalkEntries } from "./talk-entries";

function DownloadEntry({ panel }: { readonly panel: ReactNode }): ReactNode {
  const { t } = useTranslation();
  const { menuReversed } = usePreferences();
  const label = t("download.title");
  if (!panel) return <Entry icon={Smartphone} label={label} action="/download" />;

  return (
    <li>
      <HoverPanel
        label={label}
        side={menuReversed ? "left" : "right"}
        trigger={(props, pinning) => (
          <button type="button" className={styles.entry} aria-label={label} {...props} {...pinning}>
            <Smartphone size={18} />
            <span>{label}</span>
          </button>
        )}
      >
        {() => panel}
      </HoverPanel>
    </li>
  );
}

/** The ways to reach the operator, and then what there is to read and to install. */
export function ServiceEntries({
  downloadPanel,
}: {
  readonly downloadPanel: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { channels, open } = useCustomerService();
  const { licence } = useStatus().info.resources;
  const networks = useSocialLinks();
  const help = useModal("help");
  const licenceModal = useModal("licence");

  return (
    <>
      <ul aria-label={t("service.title")}>
        {channels.length === 0 && (
          <Entry icon={Headset} label={t("service.title")} action={() => open()} />
        )}
        {channels.map((csType) => (
          <Entry
            key={csType}
            icon={CHANNEL_ICONS[csType]}
            label={t(`service.channels.${csType}`)}
            action={() => open(csType)}
          />
        ))}
        <TalkEntries />
        <Entry icon={CircleHelp} label={t("help.title")} action={help.open} />
        {networks.map(({ name, icon: Icon, href }) => (
          <li key={name}>
            <a className={styles.entry} href={href} title={name} target="_blank" rel="noreferrer">
              <Icon size={18} />
              <span>{name}</span>
            </a>
          </li>
        ))}
      </ul>
      <ul>
        <DownloadEntry panel={downloadPanel} />
        <Entry icon={Gauge} label={t("mirrors.title")} action="/mirrors" />
        {licence && (
          <Entry icon={ScrollText} label={t("licence.title")} action={licenceModal.open} />
        )}
      </ul>
    </>
  );
}
