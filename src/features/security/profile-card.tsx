import { Pencil } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useQuery } from "../../hooks/data/use-query";
import { useLogin } from "../../hooks/data/use-stores";
import { getIcon, type Security } from "../../protocol/accounts/security-calls";
import { Button } from "../../ui/controls/button";
import { Modal } from "../../ui/overlays/modal";
import { Avatar } from "../../widgets/account/avatar";
import { ProfileForm } from "./profile-form";
import styles from "./security.module.css";

export function ProfileCard({
  security,
  onChanged,
}: {
  readonly security: Security;
  readonly onChanged: () => void;
}): ReactNode {
  const { t, i18n } = useTranslation();
  const { member } = useLogin();
  const [editing, setEditing] = useState(false);
  // The member's info dates from the login, and another device may have chosen a picture since.
  const stored = useQuery(getIcon, {});
  if (!member) return null;
  const { icon } = stored.data ?? member;

  const { birthday, payeeName } = security;
  const day = new Intl.DateTimeFormat(i18n.language, { dateStyle: "medium", timeZone: "UTC" });
  const facts = {
    username: member.account,
    payeeName,
    birthday: birthday && day.format(new Date(birthday)),
  };

  function onDone(): void {
    setEditing(false);
    stored.retry();
    onChanged();
  }

  return (
    <div className={styles.profile}>
      <Avatar icon={icon} nickname={member.nickname} size={72} />
      <div>
        <h3>{member.nickname}</h3>
        <dl>
          {(Object.keys(facts) as (keyof typeof facts)[]).map((name) => (
            <div key={name}>
              <dt>{t(`fields.${name}`)}</dt>
              <dd>{facts[name] ?? t("security.off")}</dd>
            </div>
          ))}
        </dl>
      </div>
      <Button size="small" icon={Pencil} onClick={() => setEditing(true)}>
        {t("security.editProfile")}
      </Button>
      {editing && (
        <Modal title={t("security.editProfile")} onClose={() => setEditing(false)}>
          <ProfileForm member={{ ...member, icon }} security={security} onDone={onDone} />
        </Modal>
      )}
    </div>
  );
}
