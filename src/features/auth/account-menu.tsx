import { ChevronDown, LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { useLogin } from "../../hooks/use-stores";
import { Menu, MenuHeading, MenuItem } from "../../ui/menu";
import styles from "./account-menu.module.css";

/** There from the moment of a token, so that signing out works even when nothing else loads. */
export function AccountMenu(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const { signOut } = useActions();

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
    <Menu trigger={trigger}>
      {member && (
        <MenuHeading>
          <strong>{member.account}</strong>
          <p className={styles.role}>{t(`account.roles.${member.role}`)}</p>
        </MenuHeading>
      )}
      <MenuItem icon={LogOut} onSelect={signOut}>
        {t("account.signOut")}
      </MenuItem>
    </Menu>
  );
}
