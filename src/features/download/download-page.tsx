import {
  ArrowRight,
  CircleCheck,
  Download,
  EllipsisVertical,
  Globe,
  Share,
  SquarePlus,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, useLocation, useNavigate } from "react-router-dom";
import { useLogin, useStatus } from "../../hooks/data/use-stores";
import { LinkButton } from "../../ui/controls/button";
import { Chips } from "../../ui/controls/choices";
import { AppCode, type Platform } from "./app-code";
import styles from "./download.module.css";

const PLATFORMS = ["ios", "android"] as const;
const STEPS = [
  { step: "open", ios: Globe, android: Globe },
  { step: "menu", ios: Share, android: EllipsisVertical },
  { step: "add", ios: SquarePlus, android: SquarePlus },
  { step: "start", ios: CircleCheck, android: CircleCheck },
] as const;

function InstallSteps({ platform }: { readonly platform: Platform }): ReactNode {
  const { t } = useTranslation();
  const app = useStatus().info.resources[platform];
  // An operator with no app of its own points the resource at this page.
  const hasApp = app !== undefined && !/^\/download($|[?#])/.test(app);

  return (
    <>
      {hasApp && (
        <LinkButton variant="primary" size="large" icon={Download} href={app} rel="noreferrer">
          {t(`download.${platform}.get`)}
        </LinkButton>
      )}
      <section className={styles.card}>
        <div>
          <h2>{t("download.lite")}</h2>
          <ol>
            {STEPS.map(({ step, [platform]: Icon }) => (
              <li key={step}>
                <Icon size={36} />
                {t(`download.${platform}.steps.${step}`)}
              </li>
            ))}
          </ol>
        </div>
        <figure>
          <AppCode platform={platform} />
          <figcaption>{t("download.scan")}</figcaption>
        </figure>
      </section>
    </>
  );
}

/** Made for a phone's width. The fragment names the platform, or else the browser does. */
export function DownloadPage(): ReactNode {
  const { t } = useTranslation();
  const { brand } = useStatus().info;
  const { member } = useLogin();
  const { hash } = useLocation();
  const navigate = useNavigate();
  const platform =
    PLATFORMS.find((name) => `#${name}` === hash) ??
    (navigator.userAgent.includes("Android") ? "android" : "ios");

  return (
    <div className={styles.page}>
      <div className={styles.lead}>
        <img src="/icon-192.png" alt="" width={88} height={88} />
        <h1>{t("download.headline", { brand })}</h1>
        <p>{t("download.pitch")}</p>
        <Chips
          label={t("download.platform")}
          value={platform}
          choices={PLATFORMS.map((value) => ({ value, label: t(`download.${value}.name`) }))}
          onChange={(chosen) => void navigate({ hash: chosen }, { replace: true })}
        />
      </div>
      <InstallSteps platform={platform} />
      <Link to="/" className={styles.onward}>
        {member ? t("download.continueAs", { name: member.nickname }) : t("download.continue")}
        <ArrowRight size={18} />
      </Link>
    </div>
  );
}
