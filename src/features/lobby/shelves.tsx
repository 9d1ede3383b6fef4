import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link } from "react-router-dom";
import { useGameList } from "../../hooks/games/use-game-list";
import type { Category } from "../../protocol/games/calls";
import { Button } from "../../ui/controls/button";
import { Section } from "../../ui/layout/section";
import { WhenNear } from "../../ui/layout/when-near";
import {
  CATEGORY_ICONS,
  categoryPath,
  listsVendors,
  vendorPath,
} from "../../widgets/games/category-looks";
import { GameGrid } from "../../widgets/games/game-grid";
import styles from "./lobby.module.css";
import { SELECTION_ICONS } from "./selection-icons";
import { VendorGrid } from "./vendor-grid";
import { VendorSelect } from "./vendor-select";

const SHELF_GAMES = 12;
const SHELF_VENDORS = 5;

function MoreLink({ to, of }: { readonly to: string; readonly of: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Link to={to} className={styles.more} aria-label={`${t("games.more")}: ${of}`}>
      {t("games.more")}
    </Link>
  );
}

export function HotShelf(): ReactNode {
  const { t } = useTranslation();
  const query = useGameList("hot", {});
  const [expanded, setExpanded] = useState(false);
  const toggle = (query.data?.games.length ?? 0) > SHELF_GAMES && (
    <Button
      variant="quiet"
      size="small"
      aria-expanded={expanded}
      onClick={() => setExpanded(!expanded)}
    >
      {t(expanded ? "games.showFewer" : "games.showAll")}
    </Button>
  );

  return (
    <Section icon={SELECTION_ICONS.hot} title={t("games.titles.hot")} controls={toggle}>
      <WhenNear className={styles.gameRoom}>
        <GameGrid query={query} limit={expanded ? undefined : SHELF_GAMES} />
      </WhenNear>
    </Section>
  );
}

/** The member's favourite or recent games. Recent ones take no room until there are some. */
export function OwnShelf({
  selection,
  pageSize = SHELF_GAMES,
}: {
  readonly selection: "fav" | "recent";
  readonly pageSize?: number;
}): ReactNode {
  const { t } = useTranslation();
  const query = useGameList(selection, { pageSize });
  if (selection === "recent" && !query.data?.games.length && !query.error) return null;

  const title = t(`games.titles.${selection}`);
  return (
    <Section
      icon={SELECTION_ICONS[selection]}
      title={title}
      controls={<MoreLink to={selection === "fav" ? "/favorite" : "/recent"} of={title} />}
    >
      {query.data?.games.length === 0 ? (
        <p className={styles.hint}>{t("games.noFavourites")}</p>
      ) : (
        <GameGrid query={query} />
      )}
    </Section>
  );
}

function CategoryGames({
  category,
  vassalage,
}: {
  readonly category: Category;
  readonly vassalage: string;
}): ReactNode {
  return (
    <GameGrid
      query={useGameList("all", { gameType: category.title, vassalage, pageSize: SHELF_GAMES })}
    />
  );
}

/** `alone`: it is the only shelf showing, and so lists every vendor. */
export function CategoryShelf({
  category,
  alone = false,
}: {
  readonly category: Category;
  readonly alone?: boolean;
}): ReactNode {
  const { t } = useTranslation();
  const [vassalage, setVassalage] = useState("");
  const type = category.title;
  const title = t(`categories.${type}`);
  const more = vassalage ? vendorPath(type, vassalage) : categoryPath(type);

  const controls = (
    <>
      {!listsVendors(type) && (
        <VendorSelect vendors={category.cards} value={vassalage} onChange={setVassalage} />
      )}
      <MoreLink to={more} of={title} />
    </>
  );
  const cards = listsVendors(type) ? (
    <VendorGrid category={category} limit={alone ? undefined : SHELF_VENDORS} />
  ) : (
    <CategoryGames category={category} vassalage={vassalage} />
  );
  return (
    <Section icon={CATEGORY_ICONS[type]} title={title} controls={controls}>
      {alone ? (
        cards
      ) : (
        <WhenNear className={listsVendors(type) ? styles.vendorRoom : styles.gameRoom}>
          {cards}
        </WhenNear>
      )}
    </Section>
  );
}
