import {
  KeyRound,
  LifeBuoy,
  LockKeyhole,
  type LucideIcon,
  Mail,
  ScanLine,
  Smartphone,
} from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useAccountRules } from "../../hooks/account/use-account-rules";
import { useQuery } from "../../hooks/data/use-query";
import { useLogin } from "../../hooks/data/use-stores";
import type { ContactKind } from "../../protocol/accounts/member-calls";
import { getSecurity, type Security } from "../../protocol/accounts/security-calls";
import { Block } from "../../ui/layout/blocks";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { Emblem } from "../../ui/layout/outcome";
import { ChangePasswordForm } from "../../widgets/account/change-password-form";
import { PayoutAccounts } from "../../widgets/money/payout-accounts";
import { QueryView } from "../../widgets/query-view";
import { TeamNotice } from "../../widgets/account/team-notice";
import { AuthenticatorForm } from "./authenticator-form";
import { ContactForm } from "./contact-form";
import { Devices } from "./devices";
import { PaymentPasswordForm } from "./payment-password-form";
import { ProfileCard } from "./profile-card";
import { RecoveryCodesDialog, RecoveryCodesForm } from "./recovery-codes";
import styles from "./security.module.css";

const ICONS = {
  password: KeyRound,
  paymentPassword: LockKeyhole,
  mobile: Smartphone,
  email: Mail,
  authenticator: ScanLine,
  recoveryCodes: LifeBuoy,
} satisfies Record<string, LucideIcon>;
type Guard = keyof typeof ICONS;

interface GuardState {
  readonly isSet: boolean;
  readonly state: string;
  readonly action: "setUp" | "change" | "remove" | "verify";
  readonly form: ReactNode;
}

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
  const [codes, setCodes] = useState<string[]>();

  function onDone(recoveryCodes?: string[]): void {
    setCodes(recoveryCodes);
    setSaved(open);
    setOpen(undefined);
    onChanged();
  }

  function plain(isSet = false): Omit<GuardState, "form"> {
    return {
      isSet,
      state: t(isSet ? "security.on" : "security.off"),
      action: isSet ? "change" : "setUp",
    };
  }

  function contact(kind: ContactKind): GuardState {
    const known = security[kind];
    const form = rules?.channels.includes(kind === "mobile" ? "sms" : "mail") && (
      <ContactForm kind={kind} rules={rules} security={security} onDone={onDone} />
    );
    if (!known) return { ...plain(), form };
    if (known.verified) return { ...plain(true), state: known.hint, form };
    return {
      isSet: false,
      state: t("security.unverified", { hint: known.hint }),
      action: "verify",
      form,
    };
  }

  const { hasAuthenticator, recoveryCodesLeft: left } = security;
  const guards: Record<Guard, GuardState> = {
    password: { ...plain(member?.hasPassword), form: <ChangePasswordForm onDone={onDone} /> },
    paymentPassword: {
      ...plain(member?.hasPaymentPassword),
      form: <PaymentPasswordForm onDone={onDone} />,
    },
    mobile: contact("mobile"),
    email: contact("email"),
    authenticator: {
      ...plain(hasAuthenticator),
      action: hasAuthenticator ? "remove" : "setUp",
      form: <AuthenticatorForm security={security} onDone={onDone} />,
    },
    recoveryCodes: {
      ...plain(left > 0),
      state: t("security.recovery.left", { left }),
      form: <RecoveryCodesForm onDone={onDone} />,
    },
  };
  const shown = (Object.keys(ICONS) as Guard[]).filter(
    (name) => hasAuthenticator || name !== "recoveryCodes",
  );

  return (
    <>
      <ul className={styles.rows}>
        {shown.map((name) => {
          const { isSet, state, form } = guards[name];
          const title = t(`security.guards.${name}.title`);
          const action = t(`security.${guards[name].action}`);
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
      {codes && <RecoveryCodesDialog codes={codes} onClose={() => setCodes(undefined)} />}
    </>
  );
}

export function SecurityPage(): ReactNode {
  const { t } = useTranslation();
  const query = useQuery(getSecurity, {});
  const { member } = useLogin();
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
          {member?.inTeam && <TeamNotice />}
          {/* A new password signs the other devices out. */}
          <Devices key={revision} />
        </>
      )}
    </QueryView>
  );
}
