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
  Network,
  MoonStar,
  QrCode,
  Scale,
  TrendingUp,
  Trophy,
  UserRoundPlus,
  Zap,
} from "lucide-react";
import { ContractsPage } from "./contracts/contracts-page";
import { ManualPage } from "./manual-page";
import { CampaignsPage } from "./campaigns/campaigns-page";
import { EarningsPage } from "./insights/earnings-page";
import { QuietPage } from "./insights/quiet-page";
import { TrendPage } from "./insights/trend-page";
import { SALARY_PAGE_NAMES } from "./salary/page-names";
import { SalaryPage } from "./salary/salary-page";
import { Statements } from "./salary/statements";
import { SupportPage } from "./support";
import { DownlinesPage } from "./team/downlines-page";
import { OverviewPage } from "./team/overview-page";
import { ProfitPage } from "./team/profit-page";
import { TeamBets, TeamTransactions } from "./team/team-records";
import { type ContractKind, contractKind } from "../../protocol/live/member-state";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const RegisterPage = lazyPage(async () => (await import("./team/register-page")).RegisterPage);

const KIND_ICONS: Record<ContractKind, LucideIcon> = {
  realtime: Zap,
  hourly: Clock,
  daily: CalendarDays,
  dividend: ChartPie,
};

const SALARY_PAGES = contractKind.options.map((kind, index) => ({
  contract: kind,
  place: 20 + index,
  name: SALARY_PAGE_NAMES[kind],
  icon: KIND_ICONS[kind],
  title: `contracts.kinds.${kind}` as const,
  Page: () => <SalaryPage kind={kind} />,
}));

export const PAGES: readonly CentrePage[] = [
  {
    name: "agentTeamOverview",
    place: 10,
    icon: LayoutDashboard,
    title: "team.overview",
    Page: OverviewPage,
  },
  ...SALARY_PAGES,
  { name: "agentTrend", place: 40, icon: TrendingUp, title: "trend.title", Page: TrendPage },
  { name: "agentEarnings", place: 50, icon: Trophy, title: "earnings.title", Page: EarningsPage },
  { name: "agentQuiet", place: 65, icon: MoonStar, title: "quiet.title", Page: QuietPage },
  {
    name: "agentDownlines",
    place: 60,
    icon: Network,
    title: "team.downlines",
    Page: DownlinesPage,
  },
  {
    name: "agentRegister",
    place: 70,
    icon: UserRoundPlus,
    title: "team.register.title",
    Page: RegisterPage,
  },
  {
    name: "agentReferral",
    place: 80,
    icon: QrCode,
    title: "agent.referral.title",
    Page: CampaignsPage,
  },
  {
    name: "contracts",
    place: 90,
    icon: FilePenLine,
    title: "contracts.title",
    badge: "contracts",
    Page: ContractsPage,
  },
  { name: "agentTeamBetting", place: 100, icon: Dices, title: "team.betting", Page: TeamBets },
  { name: "agentUserLoss", place: 110, icon: Scale, title: "team.userLoss", Page: ProfitPage },
  {
    name: "agentTeamTransactions",
    place: 120,
    icon: ArrowLeftRight,
    title: "team.transactions",
    Page: TeamTransactions,
  },
  { name: "agentIncome", place: 130, icon: HandCoins, title: "salary.income", Page: Statements },
  {
    name: "agentManual",
    place: 210,
    icon: BookOpen,
    title: "agent.manual.title",
    Page: ManualPage,
  },
  { name: "customerService", place: 220, icon: Headset, title: "service.title", Page: SupportPage },
];
