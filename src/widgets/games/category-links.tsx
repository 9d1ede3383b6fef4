import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, NavLink, useSearchParams } from "react-router-dom";
import { type HistoryEntry, useHistoryEntry } from "../../hooks/navigation/use-history-entry";
import { playQuery } from "../../hooks/games/use-play";
import { useLogin } from "../../hooks/data/use-stores";
import type { Category, Vendor } from "../../protocol/games/calls";
import type { GameType } from "../../protocol/games/catalogue";
import {
  alwaysNavigates,
  CATEGORY_ICONS,
  categoryPath,
  listsVendors,
  vendorPath,
} from "./category-looks";

type AnchorProps = Omit<ComponentProps<"a">, "href" | "type">;

const GAME_OPENED: HistoryEntry = { modals: [], pushed: true };

/** Opens a game over the page that is showing. */
export function PlayLink({
  nodeId,
  trial = false,
  ...anchor
}: AnchorProps & { readonly nodeId: string; readonly trial?: boolean }): ReactNode {
  const [query] = useSearchParams();
  const entry = useHistoryEntry();
  const isPlaying = query.has("game");
  return (
    <Link
      to={`?${playQuery({ nodeId, trial }, query).toString()}`}
      replace={isPlaying}
      state={isPlaying ? entry : GAME_OPENED}
      {...anchor}
    />
  );
}

/** Leads into a game, by its own page if it has one. A visitor logs in first, and then goes on. */
export function EnterLink({
  nodeId,
  route,
  ...anchor
}: AnchorProps & { readonly nodeId: string; readonly route: string | undefined }): ReactNode {
  const isVisitor = useLogin().status === "visitor";
  if (route === undefined || isVisitor) return <PlayLink nodeId={nodeId} {...anchor} />;
  return <Link to={route} {...anchor} />;
}

/** Leads to the category's page, or straight into its vendor if it has only one. */
export function CategoryLink({
  category: { title, cards },
  ...anchor
}: AnchorProps & { readonly category: Category }): ReactNode {
  const { t } = useTranslation();
  const Icon = CATEGORY_ICONS[title];
  const [onlyVendor] = !alwaysNavigates(title) && cards.length === 1 ? cards : [];
  const children = (
    <>
      <Icon size={18} />
      <span>{t(`categories.${title}`)}</span>
    </>
  );

  return onlyVendor ? (
    <EnterLink nodeId={onlyVendor.nodeId} route={onlyVendor.route} {...anchor}>
      {children}
    </EnterLink>
  ) : (
    <NavLink to={categoryPath(title)} {...anchor}>
      {children}
    </NavLink>
  );
}

/** Leads to the vendor's games in a category, or into the vendor where it has only the one. */
export function VendorLink({
  type,
  vendor,
  ...anchor
}: AnchorProps & { readonly type: GameType; readonly vendor: Vendor }): ReactNode {
  if (listsVendors(type))
    return <EnterLink nodeId={vendor.nodeId} route={vendor.route} {...anchor} />;
  return <Link to={vendorPath(type, vendor.vassalage)} {...anchor} />;
}
