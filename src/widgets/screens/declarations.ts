// What a feature can declare. `src/app/` finds each of these files by its name.
import type { ParseKeys } from "i18next";
import type { LucideIcon } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import type { ModalName } from "../../hooks/navigation/use-history-entry";
import type { Flag } from "../../protocol/accounts/public-settings";
import type { BadgeName, ContractKind } from "../../protocol/live/member-state";
import type { ModuleName } from "../../protocol/modules";

/** `routes.tsx` exports a list of these as `ROUTES`. It is part of the first paint. */
export interface FeatureRoute {
  readonly path: string;
  readonly element: ReactNode;
  /**
   * What stands around it, if not the whole layout: `bare` has the header but no menus, `plain` only
   * the brand, and `none` nothing.
   */
  readonly frame?: "bare" | "plain" | "none";
  /** It exists only while this module is on. */
  readonly module?: ModuleName;
}

/** `modals.tsx` exports these as `MODALS`. `guests` are visitors and trial accounts. */
export type Modals = Partial<
  Record<ModalName, { readonly Modal: ComponentType; readonly only?: "guests" | "members" }>
>;

/**
 * An entry of a centre's menu, and the page that it shows. The centre writes its title.
 * `member-pages.ts` and `agent-pages.tsx` export a list of these as `PAGES`.
 */
export interface CentrePage {
  /** Its name in the address. */
  readonly name: string;
  /** The menu is in this order. */
  readonly place: number;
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
  /** A member centre's page that the agent centre's menu has too. */
  readonly forAgents?: Pick<CentrePage, "place"> & Partial<Pick<CentrePage, "title">>;
  /** It is in the agent centre's menu only while this kind of contract is held. */
  readonly contract?: ContractKind;
  readonly Page: ComponentType;
}
