import {
  ArrowDownToLine,
  ArrowUpFromLine,
  ChartColumn,
  Dices,
  FileDown,
  Heart,
  History,
  LogOut,
  Mail,
  Network,
  ReceiptText,
  UserRound,
} from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useNavigate } from "react-router-dom";
import { useActions } from "../../hooks/data/use-actions";
import { useCentre } from "../../hooks/navigation/use-centre";
import type { HistoryEntry } from "../../hooks/navigation/use-history-entry";
import { useLogin } from "../../hooks/data/use-stores";
import { Entry } from "./menu-entry";

const CENTRE_ENTRIES = [
  { page: "depositv2", icon: ArrowDownToLine, title: "deposit.title" },
  { page: "withdraw", icon: ArrowUpFromLine, title: "withdraw.title" },
  { page: "personalHistoryCopy", icon: Dices, title: "records.titles.bets" },
  { page: "transactionHistory", icon: ReceiptText, title: "records.titles.account" },
  { page: "securityCenter", icon: UserRound, title: "security.title" },
  { page: "depositRecord", icon: FileDown, title: "records.titles.deposits" },
  { page: "personalProfit", icon: ChartColumn, title: "records.titles.profit" },
  { page: "messageV2", icon: Mail, title: "messages.title" },
] as const;

const ASKS_FOR_LOGIN: HistoryEntry = { modals: ["login"] };

export function AccountEntries(): ReactNode {
  const { t } = useTranslation();
  const { status, member } = useLogin();
  const { prompt } = useActions();
  const { open } = useCentre();
  const navigate = useNavigate();
  // A visitor gets the login popup over the page, and so is there once signed in.
  const ownPage = (path: string) =>
    status === "visitor" ? () => void navigate(path, { state: ASKS_FOR_LOGIN }) : path;

  return (
    <ul>
      {member?.role === "agent" && (
        <Entry icon={Network} label={t("agent.title")} action="/agentHome" />
      )}
      {CENTRE_ENTRIES.map(({ page, icon, title }) => (
        <Entry key={page} icon={icon} label={t(title)} action={() => open(page)} />
      ))}
      <Entry icon={Heart} label={t("games.selections.fav")} action={ownPage("/favorite")} />
      <Entry icon={History} label={t("games.selections.recent")} action={ownPage("/recent")} />
      {status !== "visitor" && (
        <Entry icon={LogOut} label={t("account.signOut")} action={() => prompt("signOut")} />
      )}
    </ul>
  );
}
