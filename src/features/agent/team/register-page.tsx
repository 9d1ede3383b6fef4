import { UserRoundCheck } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../../hooks/data/use-command";
import { useStatus } from "../../../hooks/data/use-stores";
import { registerDownline } from "../../../protocol/agents/team-calls";
import { Hint, Split, Stack } from "../../../ui/layout/blocks";
import { Chips } from "../../../ui/controls/choices";
import { Outcome } from "../../../ui/layout/outcome";
import { FieldsForm, type Values } from "../../../widgets/form/fields-form";
import { NewPassword, RuleField } from "../../../widgets/account/rule-field";

const ROLES = ["member", "agent"] as const;

export function RegisterPage(): ReactNode {
  const { t } = useTranslation();
  const registering = useCommand(registerDownline);
  const rules = useStatus().info.register;
  const [role, setRole] = useState<(typeof ROLES)[number]>("member");
  const [made, setMade] = useState<string>();

  async function register({ username = "", password = "" }: Values): Promise<void> {
    await registering.submit({ username, password, role });
    setMade(username);
  }

  return (
    <Split>
      <FieldsForm key={made} action={t("team.register.title")} onSubmit={register}>
        <Chips
          label={t("team.role")}
          value={role}
          choices={ROLES.map((value) => ({ value, label: t(`account.roles.${value}`) }))}
          onChange={setRole}
        />
        <RuleField field="username" rule={rules.username} autoComplete="off" />
        <NewPassword name="password" />
      </FieldsForm>
      <Stack>
        <Hint>{t(`team.register.${role}`)}</Hint>
        <Hint>{t("team.register.firstLogin")}</Hint>
        {made && (
          <Outcome
            icon={UserRoundCheck}
            tone="neutral"
            figure={made}
            title={t("team.register.made")}
            text={t("team.register.handOver")}
          />
        )}
      </Stack>
    </Split>
  );
}
