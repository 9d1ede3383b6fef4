import { Heart, House } from "lucide-react";
import { type CSSProperties, type ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCategories } from "../../hooks/games/use-categories";
import { useMembersOnly } from "../../hooks/navigation/use-members-only";
import { useLogin } from "../../hooks/data/use-stores";
import { MAX_FAVOURITES } from "../../protocol/games/calls";
import { Chips } from "../../ui/controls/choices";
import { CATEGORY_ICONS } from "../../widgets/games/category-looks";
import { QueryView } from "../../widgets/query-view";
import styles from "./lobby.module.css";
import { CategoryShelf, HotShelf, OwnShelf } from "./shelves";
import { useLobbyQuery } from "./use-lobby-query";

function EveryShelf({ signedIn }: { readonly signedIn: boolean }): ReactNode {
  const { categories, query } = useCategories();
  return (
    <>
      <HotShelf />
      {signedIn && <OwnShelf selection="fav" />}
      {signedIn && <OwnShelf selection="recent" />}
      <QueryView query={query}>
        {() =>
          categories.map((category) => <CategoryShelf key={category.title} category={category} />)
        }
      </QueryView>
    </>
  );
}

/** The home page's games: a shelf of everything, or the one shelf that is picked. */
export function GameArea(): ReactNode {
  const { t } = useTranslation();
  const { categories, awaited } = useCategories();
  const signedIn = useLogin().status !== "visitor";
  const membersOnly = useMembersOnly();
  const [{ shelf: picked }, change] = useLobbyQuery();
  const setPicked = (shelf: string): void => change({ shelf }, { replace: true });
  const shown = picked === "FAV" && !signedIn ? "HOME" : picked;
  const category = categories.find(({ title }) => title === shown);
  const tiles = categories.length + 2;
  const grid = { "--tiles": tiles, "--half-of-tiles": Math.ceil(tiles / 2) } as CSSProperties;

  return (
    <>
      <div className={styles.tiles} style={grid} data-awaited={awaited}>
        <Chips
          tiles
          label={t("nav.gameArea")}
          value={category || shown === "FAV" ? shown : "HOME"}
          choices={[
            { value: "HOME", label: t("games.selections.all"), icon: House },
            { value: "FAV", label: t("games.selections.fav"), icon: Heart },
            ...categories.map(({ title }) => ({
              value: title,
              label: t(`categories.${title}`),
              icon: CATEGORY_ICONS[title],
            })),
          ]}
          onChange={(choice) =>
            choice === "FAV" ? membersOnly(() => setPicked(choice)) : setPicked(choice)
          }
        />
      </div>
      {shown === "FAV" && <OwnShelf selection="fav" pageSize={MAX_FAVOURITES} />}
      {category && <CategoryShelf key={shown} category={category} alone />}
      {shown !== "FAV" && !category && <EveryShelf signedIn={signedIn} />}
    </>
  );
}
