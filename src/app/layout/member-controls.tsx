import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { AccountMenu } from "../../features/auth/account-menu";
import { WithdrawButton } from "../../features/cashier/withdraw-button";
import { MessagesButton } from "../../features/messages/messages-button";
import { NoticeHistory } from "../../features/notices/notice-history";
import { Balance } from "../../features/wallet/balance";
import { useModal } from "../../hooks/navigation/use-modal";
import { useLogin } from "../../hooks/data/use-stores";
import { Button } from "../../ui/controls/button";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import styles from "./header.module.css";
import { RegisterButton } from "./register-button";

export function MemberControls(): ReactNode {
  const { t } = useTranslation();
  const deposit = useModal("deposit");
  const isRealAccount = useLogin().member?.role !== "trial";
  // A phone has the rest in its bottom bar and its drawer.
  const hasRoom = !useIsPhone();

  return (
    <>
      <Balance />
      {isRealAccount && hasRoom && (
        <Button variant="primary" icon={Plus} className={styles.deposit} onClick={deposit.open}>
          {t("deposit.title")}
        </Button>
      )}
      {!isRealAccount && <RegisterButton />}
      <div className={styles.icons}>
        {isRealAccount && hasRoom && <WithdrawButton />}
        {isRealAccount && <MessagesButton />}
        {(isRealAccount || hasRoom) && <NoticeHistory />}
      </div>
      {hasRoom && <AccountMenu />}
    </>
  );
}
