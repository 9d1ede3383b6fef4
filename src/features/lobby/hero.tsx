import { LogIn, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useGameList } from "../../hooks/games/use-game-list";
import { useModal } from "../../hooks/navigation/use-modal";
import { useLogin } from "../../hooks/data/use-stores";
import { Button } from "../../ui/controls/button";
import { Picture } from "../../ui/media/picture";
import styles from "./hero.module.css";

function CallToAction(): ReactNode {
  const { t } = useTranslation();
  const { status, member } = useLogin();
  const login = useModal("login");
  const deposit = useModal("deposit");
  if (member?.role === "trial") return null;

  return status === "visitor" ? (
    <Button variant="primary" size="large" icon={LogIn} onClick={login.open}>
      {t("home.start")}
    </Button>
  ) : (
    <Button variant="primary" size="large" icon={Plus} onClick={deposit.open}>
      {t("home.addFunds")}
    </Button>
  );
}

/** Stands in for the banners where there are none: a welcome, beside the first three games. */
export function Hero(): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const games = useGameList("all", { pageSize: 3 }).data?.games ?? [];

  return (
    <section className={styles.hero}>
      <div className={styles.words}>
        <p className={styles.greeting}>
          {member ? t("home.welcomeBack", { name: member.nickname }) : t("home.welcome")}
        </p>
        <h2>{t("home.headline")}</h2>
        <p className={styles.pitch}>{t("home.pitch")}</p>
        <CallToAction />
      </div>
      <div className={styles.fan}>
        {games.map(({ nodeId, iconUrl }) => (
          <Picture key={nodeId} src={iconUrl} className={styles.card} />
        ))}
      </div>
    </section>
  );
}
