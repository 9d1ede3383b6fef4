import type { ComponentProps, ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, NavLink, useSearchParams } from "react-router-dom";
import { type HistoryEntry, useHistoryEntry } from "../hooks/use-history-entry";
import { playQuery } from "../hooks/use-play";
import type { Category, Vendor } from "../protocol/calls/games";
import type { GameType } from "../protocol/catalogue";
import { CATEGORY_ICONS, categoryPath, listsVendors } from "./category-looks";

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

/** Leads to the category's page, or straight into its vendor if that is all that the page would show. */
export function CategoryLink({
  category: { title, cards },
  ...anchor
}: AnchorProps & { readonly category: Category }): ReactNode {
  const { t } = useTranslation();
  const Icon = CATEGORY_ICONS[title];
  const [onlyVendor] = listsVendors(title) && cards.length === 1 ? cards : [];
  const children = (
    <>
      <Icon size={18} />
      <span>{t(`categories.${title}`)}</span>
    </>
  );

  return onlyVendor ? (
    <PlayLink nodeId={onlyVendor.nodeId} {...anchor}>
      {children}
    </PlayLink>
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
  if (listsVendors(type)) return <PlayLink nodeId={vendor.nodeId} {...anchor} />;
  return (
    <Link
      to={`${categoryPath(type)}?vassalage=${encodeURIComponent(vendor.vassalage)}`}
      {...anchor}
    />
  );
}
