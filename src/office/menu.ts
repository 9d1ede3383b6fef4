import * as icons from "lucide-react";
import type { ComponentType } from "react";
import type texts from "../../locales/office/en.json";
import type { ResponseOf } from "../protocol/call";
import type { getQueues } from "../protocol/office/calls";
import type { Permission } from "../protocol/office/permissions";
import { Agents } from "./pages/agents";
import { Approvals } from "./pages/approvals";
import { Activities, Affiliates, Feedback, Redemptions } from "./pages/requests";
import { Catalogue } from "./pages/catalogue";
import { Chat } from "./pages/chat";
import { Announcements, Banners, Help } from "./pages/content";
import { Deposits } from "./pages/deposits";
import { Differences } from "./pages/differences";
import { ExclusionMatches } from "./pages/exclusion-matches";
import { Identities } from "./pages/identities";
import { Log } from "./pages/log";
import { Members } from "./pages/members";
import { Goods, Missions, Promotions } from "./pages/offers";
import { Operators } from "./pages/operators";
import { Providers } from "./pages/providers";
import { Reports } from "./pages/reports";
import { Rates, Settings } from "./pages/settings";
import { Disputes, Withdrawals } from "./pages/withdrawals";

export type Queues = ResponseOf<typeof getQueues>;

export interface Page {
  /** Its address, and the key of its title and hint. */
  readonly name: keyof typeof texts.pages;
  /** It is shown to the roles that have this. */
  readonly needs: Permission;
  readonly icon: icons.LucideIcon;
  readonly View: ComponentType;
  /** The queues that it works off. */
  readonly counts?: readonly (keyof Queues)[];
}

export const waitingOn = ({ counts = [] }: Page, queues: Queues | undefined): number =>
  counts.reduce((sum, queue) => sum + (queues?.[queue] ?? 0), 0);

export const MENU: Record<keyof typeof texts.shell.groups, readonly Page[]> = {
  queues: [
    {
      name: "withdrawals",
      needs: "readBooks",
      icon: icons.Landmark,
      View: Withdrawals,
      counts: ["withdrawals", "payouts"],
    },
    {
      name: "approvals",
      needs: "readBooks",
      icon: icons.Stamp,
      View: Approvals,
      counts: ["approvals"],
    },
    {
      name: "disputes",
      needs: "readBooks",
      icon: icons.Scale,
      View: Disputes,
      counts: ["disputes"],
    },
    {
      name: "deposits",
      needs: "readBooks",
      icon: icons.WalletCards,
      View: Deposits,
      counts: ["deposits"],
    },
    {
      name: "differences",
      needs: "readBooks",
      icon: icons.GitCompareArrows,
      View: Differences,
      counts: ["differences", "stuckRounds", "debts"],
    },
    {
      name: "identities",
      needs: "checkIdentity",
      icon: icons.IdCard,
      View: Identities,
      counts: ["identities"],
    },
    {
      name: "matches",
      needs: "readMembers",
      icon: icons.UserSearch,
      View: ExclusionMatches,
      counts: ["matches"],
    },
    {
      name: "activities",
      needs: "readBooks",
      icon: icons.ClipboardCheck,
      View: Activities,
      counts: ["activities"],
    },
    {
      name: "redemptions",
      needs: "readBooks",
      icon: icons.PackageCheck,
      View: Redemptions,
      counts: ["redemptions"],
    },
    {
      name: "affiliates",
      needs: "readMembers",
      icon: icons.Handshake,
      View: Affiliates,
      counts: ["affiliates"],
    },
    {
      name: "feedback",
      needs: "readMembers",
      icon: icons.MessageSquareText,
      View: Feedback,
      counts: ["feedback"],
    },
  ],
  people: [
    { name: "members", needs: "readMembers", icon: icons.UsersRound, View: Members },
    { name: "agents", needs: "readBooks", icon: icons.Network, View: Agents },
    { name: "chat", needs: "basic", icon: icons.MessagesSquare, View: Chat },
  ],
  content: [
    { name: "catalogue", needs: "editContent", icon: icons.Dices, View: Catalogue },
    { name: "banners", needs: "editContent", icon: icons.Images, View: Banners },
    { name: "announcements", needs: "editContent", icon: icons.Megaphone, View: Announcements },
    { name: "help", needs: "editContent", icon: icons.BookOpen, View: Help },
  ],
  rewards: [
    { name: "promotions", needs: "basic", icon: icons.Gift, View: Promotions },
    { name: "missions", needs: "basic", icon: icons.Target, View: Missions },
    { name: "goods", needs: "basic", icon: icons.ShoppingBag, View: Goods },
    { name: "rates", needs: "readBooks", icon: icons.Crown, View: Rates },
  ],
  system: [
    { name: "reports", needs: "readBooks", icon: icons.ChartColumn, View: Reports },
    { name: "settings", needs: "readBooks", icon: icons.SlidersHorizontal, View: Settings },
    {
      name: "providers",
      needs: "readBooks",
      icon: icons.PlugZap,
      View: Providers,
      counts: ["failingProviders"],
    },
    { name: "operators", needs: "readLog", icon: icons.KeyRound, View: Operators },
    { name: "log", needs: "readLog", icon: icons.ScrollText, View: Log },
  ],
};
