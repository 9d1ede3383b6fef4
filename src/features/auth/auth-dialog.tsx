import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAccountRules } from "../../hooks/account/use-account-rules";
import { useAnnouncements } from "../../hooks/site/use-announcements";
import { useStatus } from "../../hooks/data/use-stores";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { BannerCard } from "../../widgets/site/banner-card";
import { DemoCode } from "../../widgets/account/code-field";
import { QueryView } from "../../widgets/query-view";
import styles from "./auth.module.css";
import { ForgotView } from "./forgot-view";
import { LoginView } from "./login-view";
import { RegisterView } from "./register-view";
import { useEntry } from "./use-entry";
import { VerifyDialog } from "./verify-dialog";

const TEXTS = {
  login: { title: "login.title", welcome: "login.welcome" },
  register: { title: "register.title", welcome: "register.welcome", back: "register.back" },
  forgot: { title: "forgot.title", welcome: "forgot.welcome", back: "forgot.back" },
} as const;
export type AuthView = keyof typeof TEXTS;

function GroupBanner({ group }: { readonly group: "w_reg" | "w_forget" }): ReactNode {
  const banner = useAnnouncements().data?.banners.findLast(({ groupName }) => groupName === group);
  return banner && <BannerCard strip banner={banner} />;
}

export interface AuthDialogProps {
  readonly start: AuthView;
  readonly onCancel: () => void;
  /** Is told which of the three it was. */
  readonly onSignedIn?: (view: AuthView) => void;
}

/** The login, registration and forgotten-password popups, which switch into each other. */
export function AuthDialog({ start, onCancel, onSignedIn }: AuthDialogProps): ReactNode {
  const { t } = useTranslation();
  const { brand, whitelabel } = useStatus().info;
  const rules = useAccountRules();
  const [view, setView] = useState(start);
  const [mailedMinutes, setMailedMinutes] = useState<number>();
  const entry = useEntry(() => onSignedIn?.(view));
  const { enter } = entry;

  const linkTo = (other: AuthView, text: string): ReactNode => (
    <button type="button" className={styles.link} onClick={() => setView(other)}>
      {text}
    </button>
  );

  if (mailedMinutes !== undefined) {
    const toLogin = (): void => {
      setMailedMinutes(undefined);
      setView("login");
    };
    return (
      <Modal title={t("forgot.mailed")} onClose={onCancel}>
        <p>{t("forgot.mailedText", { minutes: mailedMinutes })}</p>
        <DemoCode />
        <Button variant="primary" size="large" onClick={toLogin}>
          {t("login.title")}
        </Button>
      </Modal>
    );
  }

  return (
    <Modal
      key={view}
      size={view === "register" ? "form" : undefined}
      title={t(TEXTS[view].title)}
      description={t(TEXTS[view].welcome, { brand })}
      onClose={onCancel}
    >
      {view === "login" ? (
        <>
          <LoginView
            rules={rules.data}
            enter={enter}
            forgotLink={linkTo("forgot", t("login.forgot"))}
          />
          {(whitelabel.USERNAMEREG3 || whitelabel.MOBILENUMREG3) && (
            <p className={styles.switch}>
              {t("login.newHere")} {linkTo("register", t("register.title"))}
            </p>
          )}
        </>
      ) : (
        <>
          <GroupBanner group={view === "register" ? "w_reg" : "w_forget"} />
          <QueryView query={rules}>
            {(loaded) =>
              view === "register" ? (
                <RegisterView rules={loaded} enter={enter} />
              ) : (
                <ForgotView rules={loaded} enter={enter} onMailed={setMailedMinutes} />
              )
            }
          </QueryView>
          <p className={styles.switch}>
            {t(TEXTS[view].back)} {linkTo("login", t("login.title"))}
          </p>
        </>
      )}
      <VerifyDialog {...entry} />
    </Modal>
  );
}
