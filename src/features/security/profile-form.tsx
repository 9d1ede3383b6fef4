import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useStatus } from "../../hooks/data/use-stores";
import { AVATARS } from "../../protocol/accounts/avatars";
import { saveProfile, type Security } from "../../protocol/accounts/security-calls";
import type { MemberInfo } from "../../protocol/accounts/member-calls";
import { PROFILE_FIELDS } from "../../protocol/accounts/register-fields";
import { Avatar } from "../../widgets/account/avatar";
import { FieldsForm, type Values } from "../../widgets/form/fields-form";
import { RuleField } from "../../widgets/account/rule-field";
import styles from "./security.module.css";

interface ProfileFormProps {
  readonly member: MemberInfo;
  readonly security: Security;
  readonly onDone: () => void;
}

export function ProfileForm({ member, security, onDone }: ProfileFormProps): ReactNode {
  const { t } = useTranslation();
  const saving = useCommand(saveProfile);
  const rules = useStatus().info.register;
  const [icon, setIcon] = useState(member.icon);
  // What a member once gave stays theirs to correct, even if it is no longer asked for.
  const details = PROFILE_FIELDS.filter((name) => rules[name].enabled || security.profile[name]);

  async function save({ nickname, payeeName, ...values }: Values): Promise<void> {
    const profile = Object.fromEntries(details.map((name) => [name, values[name] ?? ""]));
    await saving.submit({ nickname, payeeName, icon, profile });
    onDone();
  }

  return (
    <FieldsForm action={t("security.save")} onSubmit={save}>
      <div role="group" aria-label={t("security.avatar")} className={styles.avatars}>
        {[null, ...AVATARS].map((choice) => (
          <button
            key={choice}
            type="button"
            aria-label={t(`avatars.${choice ?? "initial"}`)}
            aria-pressed={choice === icon}
            onClick={() => setIcon(choice)}
          >
            <Avatar icon={choice} nickname={member.nickname} size={44} />
          </button>
        ))}
      </div>
      <RuleField
        field="nickname"
        rule={{ ...rules.nickname, required: true }}
        defaultValue={member.nickname}
      />
      {security.payeeName === null && (
        <RuleField
          field="payeeName"
          rule={{ ...rules.payeeName, required: false }}
          hint={t("security.nameIsFinal")}
        />
      )}
      {details.map((name) => (
        <RuleField
          key={name}
          field={name}
          rule={rules[name]}
          defaultValue={security.profile[name]}
        />
      ))}
    </FieldsForm>
  );
}
