import { ShieldCheck } from "lucide-react";
import { AFFILIATE_PAGES } from "./affiliate-pages";
import type { CentrePage } from "./centre-page";
import { FEEDBACK_PAGE, MISSIONS_PAGE } from "../community-screens";
import { lazyPage } from "../loading/lazy-page";
import { MONEY_PAGES } from "./money-pages";
import { REWARD_PAGES } from "./reward-pages";

/** The member centre's menu, in order. The first page is its default. */
export const MEMBER_PAGES: readonly [CentrePage, ...CentrePage[]] = [
  {
    name: "securityCenter",
    icon: ShieldCheck,
    title: "security.title",
    Page: lazyPage(
      "security",
      async () => (await import("../../features/security/security-page")).SecurityPage,
    ),
  },
  ...Object.values(MONEY_PAGES),
  ...Object.values(REWARD_PAGES),
  MISSIONS_PAGE,
  ...AFFILIATE_PAGES,
  FEEDBACK_PAGE,
];
