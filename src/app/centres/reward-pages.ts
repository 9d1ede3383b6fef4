import { BadgePercent, Crown, Gift, ListChecks, UsersRound } from "lucide-react";
import type { CentrePage } from "./centre-page";
import { lazyPage } from "../loading/lazy-page";

/** The pages about what a member has earned, by name, for any centre's menu to choose from. */
export const REWARD_PAGES = {
  centre: {
    name: "rewardCenter",
    icon: Gift,
    title: "rewards.centre",
    badge: "rewards",
    Page: lazyPage(
      "rewards",
      async () => (await import("../../features/rewards/reward-centre")).RewardCentre,
    ),
  },
  bonuses: {
    name: "bonusDetails",
    icon: ListChecks,
    title: "rewards.details",
    Page: lazyPage(
      "bonuses",
      async () => (await import("../../features/rewards/bonus-record")).BonusRecord,
    ),
  },
  vip: {
    name: "vipBonus",
    icon: Crown,
    title: "vip.title",
    isOffer: true,
    module: "vip",
    needs: "vipFlag",
    Page: lazyPage("vip", async () => (await import("../../features/rewards/vip-page")).VipPage),
  },
  rebate: {
    name: "manualRebate",
    icon: BadgePercent,
    title: "rebate.title",
    isOffer: true,
    module: "rebate",
    Page: lazyPage(
      "rebate",
      async () => (await import("../../features/rewards/rebate-page")).RebatePage,
    ),
  },
  referral: {
    name: "referral",
    icon: UsersRound,
    title: "referral.title",
    isOffer: true,
    module: "promotions",
    needs: "referralPromo",
    Page: lazyPage(
      "referral",
      async () => (await import("../../features/rewards/referral-page")).ReferralPage,
    ),
  },
} satisfies Record<string, CentrePage>;
