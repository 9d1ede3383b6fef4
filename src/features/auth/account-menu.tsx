import { ChevronDown, Copy, Dices, Headset, LogOut, Mail, Network, UserRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/data/use-actions";
import { useAgentCentre } from "../../hooks/navigation/use-agent-centre";
import { useCentre } from "../../hooks/navigation/use-centre";
import { useCustomerService } from "../../hooks/site/use-customer-service";
import { useLogin } from "../../hooks/data/use-stores";
import { copyText } from "../../ui/browser/copy-text";
import { Menu, MenuHeading, MenuItem } from "../../ui/overlays/menu";
import { Modal } from "../../ui/overlays/modal";
import { Avatar } from "../../widgets/account/avatar";
import styles from "./account-menu.module.css";

const SHORTCUTS = [
  { page: "securityCenter", icon: UserRound, title: "security.title" },
  { page: "personalHistoryCopy", icon: Dices, title: "records.titles.bets" },
  { page: "messageV2", icon: Mail, title: "messages.title" },
] as const;

/** There from the moment of a token, so that signing out works even when nothing else loads. */
export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { prompt } = useActions();

  const centre = useCentre();
  const service = useCustomerService();
  const agentCentre = useAgentCentre();
  const [copied, setCopied] = useState<boolean>();

  const trigger = (
    <button type="button" className={styles.trigger}>
      <span className="visually-hidden">{t("account.menu")}</span>
      <Avatar icon={member?.icon} nickname={member?.nickname} />
      <span className={styles.name}>{member?.nickname}</span>
      {!!member?.vipRank && (
        <span className={styles.vip} title={member.vipLabelName}>
          {t("account.vip", { rank: member.vipRank })}
        </span>
      )}
      <ChevronDown size={16} />
    </button>
  );

  return (
    <>
      <Menu trigger={trigger}>
        {member && (
          <MenuHeading>
            <strong>{member.account}</strong>
            <p className={styles.role}>
              {[t(`account.roles.${member.role}`), member.vipLabelName].filter(Boolean).join(" · ")}
            </p>
            <p className={styles.role}>{t("account.id", { id: member.id })}</p>
          </MenuHeading>
        )}
        {member && (
          <MenuItem icon={Copy} onSelect={() => void copyText(member.id).then(setCopied)}>
            {t("account.copyId")}
          </MenuItem>
        )}
        {member &&
          member.role !== "trial" &&
          SHORTCUTS.map(({ page, icon, title }) => (
            <MenuItem key={page} icon={icon} onSelect={() => centre.open(page)}>
              {t(title)}
            </MenuItem>
          ))}
        <MenuItem icon={Headset} onSelect={() => service.open()}>
          {t("service.title")}
        </MenuItem>
        {member?.role === "agent" && (
          <MenuItem icon={Network} onSelect={() => agentCentre.open()}>
            {t("agent.title")}
          </MenuItem>
        )}
        <MenuItem icon={LogOut} onSelect={() => prompt("signOut")}>
          {t("account.signOut")}
        </MenuItem>
      </Menu>
      {copied !== undefined && (
        <Modal
          title={t(copied ? "account.copied" : "account.notCopied")}
          onClose={() => setCopied(undefined)}
        >
          <p className={styles.id}>{member?.id}</p>
        </Modal>
      )}
    </>
  );
}
