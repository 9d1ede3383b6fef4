import type { ParseKeys } from "i18next";
import type { LucideIcon } from "lucide-react";
import type { ComponentType } from "react";
import type { Flag } from "../../protocol/accounts/public-settings";
import type { BadgeName } from "../../protocol/live/member-state";
import type { ModuleName } from "../../protocol/modules";

/** One entry of a centre's menu, and the page that it shows. The centre writes its title. */
export interface CentrePage {
  /** Its name in the address. */
  readonly name: string;
  readonly icon: LucideIcon;
  readonly title: ParseKeys;
  readonly badge?: BadgeName;
  /** It is in the menu only while this whitelabel flag is on. */
  readonly flag?: Flag;
  /** The same, for a module. */
  readonly module?: ModuleName;
  /** The same, for something that the member's info says. */
  readonly needs?: "vipFlag" | "referralPromo";
  /** It invites play, and so is not in an excluded member's menu. */
  readonly isOffer?: true;
  readonly Page: ComponentType;
}

export type CentrePages = readonly [CentrePage, ...CentrePage[]];

/** Names ignore letter case, as routes do. An unknown one gives the first page. */
export function findPage(pages: CentrePages, name: string | undefined): CentrePage {
  return pages.find((page) => page.name.toLowerCase() === name?.toLowerCase()) ?? pages[0];
}
