import { Bell, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { AccountMenu } from "../features/auth/account-menu";
import { WithdrawButton } from "../features/cashier/withdraw-button";
import { LinkStatus } from "../features/link/link-status";
import { MessagesButton } from "../features/messages/messages-button";
import { NoticeHistory } from "../features/notices/notice-history";
import { Balance } from "../features/wallet/balance";
import { useBrand } from "../hooks/use-brand";
import { useModal } from "../hooks/use-modal";
import { useLogin, useStatus } from "../hooks/use-stores";
import { Button, IconButton } from "../ui/button";
import { BrandMark } from "../widgets/brand";
import styles from "./header.module.css";

function RegisterButton(): ReactNode {
  const { t } = useTranslation();
  const { USERNAMEREG3, MOBILENUMREG3 } = useStatus().info.whitelabel;
  const register = useModal("register");
  return (
    (USERNAMEREG3 || MOBILENUMREG3) && (
      <Button variant="primary" onClick={register.open}>
        {t("register.title")}
      </Button>
    )
  );
}

function MemberControls(): ReactNode {
  const { t } = useTranslation();
  const deposit = useModal("deposit");
  const isRealAccount = useLogin().member?.role !== "trial";

  return (
    <>
      <Balance />
      {isRealAccount && (
        <Button variant="primary" icon={Plus} className={styles.deposit} onClick={deposit.open}>
          {t("deposit.title")}
        </Button>
      )}
      {!isRealAccount && <RegisterButton />}
      <div className={styles.icons}>
        {isRealAccount && <WithdrawButton />}
        {isRealAccount && <MessagesButton />}
        <NoticeHistory />
      </div>
      <AccountMenu />
    </>
  );
}

export function Header(): ReactNode {
  const { t } = useTranslation();
  const { brand } = useBrand();
  const { status } = useLogin();
  const login = useModal("login");
  const announcements = useModal("announcements");

  return (
    <div className={styles.bar}>
      <Link to="/" className={styles.brand} aria-label={brand}>
        <BrandMark size={30} />
        <span>{brand}</span>
      </Link>
      <LinkStatus />
      <div className={styles.controls}>
        {status === "visitor" ? (
          <>
            <IconButton icon={Bell} label={t("announcements.title")} onClick={announcements.open} />
            <Button onClick={login.open}>{t("login.title")}</Button>
            <RegisterButton />
          </>
        ) : (
          <MemberControls />
        )}
      </div>
    </div>
  );
}
