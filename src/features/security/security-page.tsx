import { KeyRound, LockKeyhole, type LucideIcon, Mail, ScanLine, Smartphone } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAccountRules } from "../../hooks/use-account-rules";
import { useQuery } from "../../hooks/use-query";
import { useLogin } from "../../hooks/use-stores";
import { getSecurity, type Security } from "../../protocol/calls/security";
import { Block } from "../../ui/blocks";
import { Button } from "../../ui/button";
import { Modal } from "../../ui/modal";
import { Emblem } from "../../ui/outcome";
import { ChangePasswordForm } from "../../widgets/change-password-form";
import { PayoutAccounts } from "../../widgets/payout-accounts";
import { QueryView } from "../../widgets/query-view";
import { AuthenticatorForm } from "./authenticator-form";
import { ContactForm } from "./contact-form";
import { Devices } from "./devices";
import { PaymentPasswordForm } from "./payment-password-form";
import { ProfileCard } from "./profile-card";
import styles from "./security.module.css";

const ICONS = {
  password: KeyRound,
  paymentPassword: LockKeyhole,
  mobile: Smartphone,
  email: Mail,
  authenticator: ScanLine,
} satisfies Record<string, LucideIcon>;
type Guard = keyof typeof ICONS;

interface GuardsProps {
  readonly security: Security;
  readonly onChanged: () => void;
}

function Guards({ security, onChanged }: GuardsProps): ReactNode {
  const { t } = useTranslation();
  const { member } = useLogin();
  const rules = useAccountRules().data;
  const [open, setOpen] = useState<Guard>();
  const [saved, setSaved] = useState<Guard>();

  function onDone(): void {
    setSaved(open);
    setOpen(undefined);
    onChanged();
  }

  const plain = (isSet = false) => ({ isSet, state: t(isSet ? "security.on" : "security.off") });
  const contact = (known: Security["mobile"]) =>
    known
      ? {
          isSet: known.verified,
          state: known.verified ? known.hint : t("security.unverified", { hint: known.hint }),
        }
      : plain();
  const contactForm = (kind: "mobile" | "email") =>
    rules?.channels.includes(kind === "mobile" ? "sms" : "mail") && (
      <ContactForm kind={kind} rules={rules} security={security} onDone={onDone} />
    );

  const guards: Record<Guard, { isSet: boolean; state: string; form: ReactNode }> = {
    password: { ...plain(member?.hasPassword), form: <ChangePasswordForm onDone={onDone} /> },
    paymentPassword: {
      ...plain(member?.hasPaymentPassword),
      form: <PaymentPasswordForm offers={security.offers} onDone={onDone} />,
    },
    mobile: { ...contact(security.mobile), form: contactForm("mobile") },
    email: { ...contact(security.email), form: contactForm("email") },
    authenticator: {
      ...plain(security.hasAuthenticator),
      form: <AuthenticatorForm security={security} onDone={onDone} />,
    },
  };

  return (
    <>
      <ul className={styles.rows}>
        {(Object.keys(ICONS) as Guard[]).map((name) => {
          const { isSet, state, form } = guards[name];
          const title = t(`security.guards.${name}.title`);
          const action = t(
            isSet
              ? name === "authenticator"
                ? "security.remove"
                : "security.change"
              : "security.setUp",
          );
          return (
            <li key={name}>
              <Emblem icon={ICONS[name]} tone="neutral" />
              <div>
                <strong>{title}</strong>
                <p role="status">
                  {saved === name ? t("security.saved") : t(`security.guards.${name}.text`)}
                </p>
              </div>
              <span className={styles.state} data-set={isSet}>
                {state}
              </span>
              {form && (
                <Button
                  size="small"
                  variant={isSet ? "secondary" : "primary"}
                  aria-label={`${action}: ${title}`}
                  onClick={() => setOpen(name)}
                >
                  {action}
                </Button>
              )}
            </li>
          );
        })}
      </ul>
      {open && (
        <Modal
          title={t(`security.guards.${open}.title`)}
          description={t(`security.guards.${open}.text`)}
          onClose={() => setOpen(undefined)}
        >
          {guards[open].form}
        </Modal>
      )}
    </>
  );
}

export function SecurityPage(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(getSecurity, {});
  const [revision, setRevision] = useState(0);

  function onChanged(): void {
    query.retry();
    setRevision(revision + 1);
  }

  return (
    <QueryView query={query}>
      {(security) => (
        <>
          <ProfileCard security={security} onChanged={query.retry} />
          <Guards security={security} onChanged={onChanged} />
          <Block title={t("payout.title")}>
            <PayoutAccounts />
          </Block>
          {/* A new password signs the other devices out. */}
          <Devices key={revision} />
        </>
      )}
    </QueryView>
  );
}
