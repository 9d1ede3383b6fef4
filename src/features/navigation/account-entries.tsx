import { Heart, History, LogOut, Mail, Wallet } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useActions } from "../../hooks/use-actions";
import { useMembersOnly } from "../../hooks/use-members-only";
import { useModal } from "../../hooks/use-modal";
import { useLogin } from "../../hooks/use-stores";
import { Entry } from "./menu-entry";

export function AccountEntries(): ReactNode {
  const { t } = useTranslation();
  const { status, member } = useLogin();
  const { signOut } = useActions();
  const membersOnly = useMembersOnly();
  const deposit = useModal("deposit");
  const messages = useModal("messages");

  return (
    <ul>
      {member?.role !== "trial" && (
        <>
          <Entry
            icon={Wallet}
            label={t("deposit.title")}
            action={() => membersOnly(deposit.open)}
          />
          <Entry
            icon={Mail}
            label={t("messages.title")}
            action={() => membersOnly(messages.open)}
          />
        </>
      )}
      <Entry icon={Heart} label={t("games.selections.fav")} action="/favorite" />
      <Entry icon={History} label={t("games.selections.recent")} action="/recent" />
      {status !== "visitor" && (
        <Entry icon={LogOut} label={t("account.signOut")} action={signOut} />
      )}
    </ul>
  );
}
