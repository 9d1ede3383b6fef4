import { BadgePercent, Crown, Gift, ListChecks, Trophy, UsersRound } from "lucide-react";
import type { CentrePage } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

export const PAGES: readonly CentrePage[] = [
  {
    name: "rewardCenter",
    place: 130,
    icon: Gift,
    title: "rewards.centre",
    badge: "rewards",
    forAgents: { place: 160 },
    Page: lazyPage(async () => (await import("./reward-centre")).RewardCentre),
  },
  {
    name: "bonusDetails",
    place: 140,
    icon: ListChecks,
    title: "rewards.details",
    forAgents: { place: 150 },
    Page: lazyPage(async () => (await import("./bonus-record")).BonusRecord),
  },
  {
    name: "vipBonus",
    place: 150,
    icon: Crown,
    title: "vip.title",
    isOffer: true,
    module: "vip",
    needs: "vipFlag",
    Page: lazyPage(async () => (await import("./vip-page")).VipPage),
  },
  {
    name: "manualRebate",
    place: 160,
    icon: BadgePercent,
    title: "rebate.title",
    isOffer: true,
    module: "rebate",
    Page: lazyPage(async () => (await import("./rebate-page")).RebatePage),
  },
  {
    name: "referral",
    place: 170,
    icon: UsersRound,
    title: "referral.title",
    isOffer: true,
    module: "promotions",
    needs: "referralPromo",
    Page: lazyPage(async () => (await import("./referral-page")).ReferralPage),
  },
  {
    name: "missionLeaderboard",
    place: 180,
    icon: Trophy,
    title: "missions.title",
    badge: "missions",
    module: "missions",
    isOffer: true,
    Page: lazyPage(async () => (await import("./missions/missions-page")).MissionsPage),
  },
];
