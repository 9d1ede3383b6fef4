import { ChevronDown, Copy, LogOut, Mail } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { useModal } from "../../hooks/use-modal";
import { useLogin } from "../../hooks/use-stores";
import { copyText } from "../../ui/copy-text";
import { Menu, MenuHeading, MenuItem } from "../../ui/menu";
import { Modal } from "../../ui/modal";
import { CustomerServiceMenuItem } from "../../widgets/customer-service";
import styles from "./account-menu.module.css";

/** There from the moment of a token, so that signing out works even when nothing else loads. */
export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { signOut } = useActions();

  const messages = useModal("messages");
  const [copied, setCopied] = useState<boolean>();

  const trigger = (
    <button type="button" className={styles.trigger}>
      <span className="visually-hidden">{t("account.menu")}</span>
      <span className={styles.avatar} aria-hidden>
        {member?.nickname.slice(0, 1).toUpperCase()}
      </span>
      <span className={styles.name}>{member?.nickname}</span>
      {!!member?.vipRank && (
        <span className={styles.vip}>{t("account.vip", { rank: member.vipRank })}</span>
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
            <p className={styles.role}>{t(`account.roles.${member.role}`)}</p>
          </MenuHeading>
        )}
        {member && (
          <MenuItem icon={Copy} onSelect={() => void copyText(member.id).then(setCopied)}>
            {t("account.copyId")}
          </MenuItem>
        )}
        {member && member.role !== "trial" && (
          <MenuItem icon={Mail} onSelect={messages.open}>
            {t("messages.title")}
          </MenuItem>
        )}
        <CustomerServiceMenuItem />
        <MenuItem icon={LogOut} onSelect={signOut}>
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
