import {
  ArrowLeftRight,
  BookOpen,
  CalendarDays,
  ChartPie,
  Clock,
  Dices,
  FilePenLine,
  HandCoins,
  Headset,
  LayoutDashboard,
  type LucideIcon,
  Megaphone,
  Network,
  QrCode,
  Scale,
  UserRoundPlus,
  Zap,
} from "lucide-react";
import { AnnouncementList } from "../../features/announcements/announcements-modal";
import { ContractsPage } from "../../features/agent/contracts/contracts-page";
import { ManualPage } from "../../features/agent/manual-page";
import { ReferralPage } from "../../features/agent/referral-page";
import { SALARY_PAGE_NAMES } from "../../features/agent/salary/page-names";
import { SalaryPage } from "../../features/agent/salary/salary-page";
import { Statements } from "../../features/agent/salary/statements";
import { SupportPage } from "../../features/agent/support";
import { DownlinesPage } from "../../features/agent/team/downlines-page";
import { OverviewPage } from "../../features/agent/team/overview-page";
import { ProfitPage } from "../../features/agent/team/profit-page";
import { TeamBets, TeamTransactions } from "../../features/agent/team/team-records";
import { type ContractKind, contractKind } from "../../protocol/live/member-state";
import type { CentrePage } from "./centre-page";
import { lazyPage } from "../loading/lazy-page";
import { MONEY_PAGES } from "./money-pages";
import { REWARD_PAGES } from "./reward-pages";

const RegisterPage = lazyPage(
  "agent-register",
  async () => (await import("../../features/agent/team/register-page")).RegisterPage,
);

const KIND_ICONS: Record<ContractKind, LucideIcon> = {
  realtime: Zap,
  hourly: Clock,
  daily: CalendarDays,
  dividend: ChartPie,
};

const SALARY_PAGES = contractKind.options.map((kind) => ({
  kind,
  name: SALARY_PAGE_NAMES[kind],
  icon: KIND_ICONS[kind],
  title: `contracts.kinds.${kind}` as const,
  Page: () => <SalaryPage kind={kind} />,
}));

const OVERVIEW: CentrePage = {
  name: "agentTeamOverview",
  icon: LayoutDashboard,
  title: "team.overview",
  Page: OverviewPage,
};

const REST: readonly CentrePage[] = [
  { name: "agentDownlines", icon: Network, title: "team.downlines", Page: DownlinesPage },
  { name: "agentRegister", icon: UserRoundPlus, title: "team.register.title", Page: RegisterPage },
  { name: "agentReferral", icon: QrCode, title: "agent.referral.title", Page: ReferralPage },
  {
    name: "contracts",
    icon: FilePenLine,
    title: "contracts.title",
    badge: "contracts",
    Page: ContractsPage,
  },
  { name: "agentTeamBetting", icon: Dices, title: "team.betting", Page: TeamBets },
  { name: "agentUserLoss", icon: Scale, title: "team.userLoss", Page: ProfitPage },
  {
    name: "agentTeamTransactions",
    icon: ArrowLeftRight,
    title: "team.transactions",
    Page: TeamTransactions,
  },
  { name: "agentIncome", icon: HandCoins, title: "salary.income", Page: Statements },
  { ...MONEY_PAGES.account, title: "agent.accountDetails" },
  REWARD_PAGES.bonuses,
  REWARD_PAGES.centre,
  MONEY_PAGES.deposit,
  MONEY_PAGES.withdraw,
  MONEY_PAGES.messages,
  { name: "announcement", icon: Megaphone, title: "announcements.title", Page: AnnouncementList },
  { name: "agentManual", icon: BookOpen, title: "agent.manual.title", Page: ManualPage },
  { name: "customerService", icon: Headset, title: "service.title", Page: SupportPage },
];

/** The agent centre's menu for someone who holds these kinds of contract. */
export function agentMenu(held: readonly ContractKind[]): readonly [CentrePage, ...CentrePage[]] {
  return [OVERVIEW, ...SALARY_PAGES.filter(({ kind }) => held.includes(kind)), ...REST];
}
