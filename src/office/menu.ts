import * as icons from "lucide-react";
import type { ComponentType } from "react";
import type texts from "../../locales/office/en.json";
import type { ResponseOf } from "../protocol/call";
import type { getQueues } from "../protocol/office/calls";
import { Agents } from "./pages/agents";
import { Activities, Affiliates, Feedback, Redemptions } from "./pages/requests";
import { Catalogue } from "./pages/catalogue";
import { Chat } from "./pages/chat";
import { Announcements, Banners, Help } from "./pages/content";
import { Deposits } from "./pages/deposits";
import { Differences } from "./pages/differences";
import { ExclusionMatches } from "./pages/exclusion-matches";
import { Log } from "./pages/log";
import { Members } from "./pages/members";
import { Goods, Missions, Promotions } from "./pages/offers";
import { Operators } from "./pages/operators";
import { Providers } from "./pages/providers";
import { Rates, Settings } from "./pages/settings";
import { Disputes, Withdrawals } from "./pages/withdrawals";

export type Queues = ResponseOf<typeof getQueues>;

export interface Page {
  /** Its address, and the key of its title and hint. */
  readonly name: keyof typeof texts.pages;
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
      icon: icons.Landmark,
      View: Withdrawals,
      counts: ["withdrawals", "payouts"],
    },
    { name: "disputes", icon: icons.Scale, View: Disputes, counts: ["disputes"] },
    { name: "deposits", icon: icons.WalletCards, View: Deposits, counts: ["deposits"] },
    {
      name: "differences",
      icon: icons.GitCompareArrows,
      View: Differences,
      counts: ["differences", "stuckRounds", "debts"],
    },
    { name: "matches", icon: icons.UserSearch, View: ExclusionMatches, counts: ["matches"] },
    { name: "activities", icon: icons.ClipboardCheck, View: Activities, counts: ["activities"] },
    { name: "redemptions", icon: icons.PackageCheck, View: Redemptions, counts: ["redemptions"] },
    { name: "affiliates", icon: icons.Handshake, View: Affiliates, counts: ["affiliates"] },
    { name: "feedback", icon: icons.MessageSquareText, View: Feedback, counts: ["feedback"] },
  ],
  people: [
    { name: "members", icon: icons.UsersRound, View: Members },
    { name: "agents", icon: icons.Network, View: Agents },
    { name: "chat", icon: icons.MessagesSquare, View: Chat },
  ],
  content: [
    { name: "catalogue", icon: icons.Dices, View: Catalogue },
    { name: "banners", icon: icons.Images, View: Banners },
    { name: "announcements", icon: icons.Megaphone, View: Announcements },
    { name: "help", icon: icons.BookOpen, View: Help },
  ],
  rewards: [
    { name: "promotions", icon: icons.Gift, View: Promotions },
    { name: "missions", icon: icons.Target, View: Missions },
    { name: "goods", icon: icons.ShoppingBag, View: Goods },
    { name: "rates", icon: icons.Crown, View: Rates },
  ],
  system: [
    { name: "settings", icon: icons.SlidersHorizontal, View: Settings },
    { name: "providers", icon: icons.PlugZap, View: Providers, counts: ["failingProviders"] },
    { name: "operators", icon: icons.KeyRound, View: Operators },
    { name: "log", icon: icons.ScrollText, View: Log },
  ],
};
