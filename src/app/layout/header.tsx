import { Bell } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { LinkStatus } from "../../features/link/link-status";
import { useBrand } from "../../hooks/site/use-brand";
import { useModal } from "../../hooks/navigation/use-modal";
import { useLogin } from "../../hooks/data/use-stores";
import { Button, IconButton } from "../../ui/controls/button";
import { BrandMark } from "../../widgets/site/brand";
import styles from "./header.module.css";
import { Later } from "../loading/later";
import { RegisterButton } from "./register-button";
import topBar from "./top-bar.module.css";

export function Header(): ReactNode {
  const { t } = useTranslation();
  const { brand } = useBrand();
  const { status } = useLogin();
  const login = useModal("login");
  const announcements = useModal("announcements");

  return (
    <div className={topBar.bar}>
      <Link to="/" className={topBar.brand} aria-label={brand}>
        <BrandMark size={30} />
        <span className={styles.name}>{brand}</span>
      </Link>
      <LinkStatus />
      <div className={topBar.controls}>
        {status === "visitor" ? (
          <>
            <IconButton
              icon={Bell}
              label={t("announcements.title")}
              className={styles.bell}
              onClick={announcements.open}
            />
            <Button onClick={login.open}>{t("login.title")}</Button>
            <RegisterButton />
          </>
        ) : (
          <Later>{({ MemberControls }) => <MemberControls />}</Later>
        )}
      </div>
    </div>
  );
}
