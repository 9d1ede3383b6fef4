import { KeyRound } from "lucide-react";
import { type ReactNode, useState } from "react";
import { resetAccess } from "../../protocol/office/ops-calls";
import { Action } from "../parts/action";
import { SecretDialog } from "../parts/secret-dialog";
import { useWords } from "../use-words";

export function ResetAccess({
  id,
  username,
}: {
  readonly id: string;
  readonly username: string;
}): ReactNode {
  const { t, portal } = useWords();
  const [password, setPassword] = useState<string | null>(null);
  return (
    <>
      <Action
        look="small"
        call={resetAccess}
        icon={KeyRound}
        scope="reset"
        label={t("members.reset.action")}
        about={t("members.reset.about", { username })}
        fixed={{ id }}
        onDone={({ temporaryPassword }) => setPassword(temporaryPassword)}
      />
      {password && (
        <SecretDialog
          title={t("members.reset.password")}
          description={t("members.reset.passwordHint", { username })}
          secret={password}
          copyLabel={portal("agent.referral.copy")}
          onClose={() => setPassword(null)}
        />
      )}
    </>
  );
}
