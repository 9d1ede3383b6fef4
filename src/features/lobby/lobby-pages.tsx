import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useCategories } from "../../hooks/games/use-categories";
import { useCurrency } from "../../hooks/formats/use-formats";
import { needsLogin } from "../../hooks/games/use-game-list";
import { useLogin } from "../../hooks/data/use-stores";
import type { Category } from "../../protocol/games/calls";
import type { GameType } from "../../protocol/games/catalogue";
import { toMinorUnits } from "../../protocol/money/money";
import { Empty } from "../../ui/layout/placeholder";
import { PageTitle } from "../../ui/layout/section";
import { AccountNeeded } from "../../widgets/account/account-needed";
import { CATEGORY_ICONS, listsVendors } from "../../widgets/games/category-looks";
import { QueryView } from "../../widgets/query-view";
import { LobbyFilters } from "./lobby-filters";
import { PagedGames } from "./paged-games";
import { SELECTION_ICONS } from "./selection-icons";
import { useLobbyQuery } from "./use-lobby-query";
import { VendorGrid } from "./vendor-grid";

function Lobby({ category }: { readonly category: Category }): ReactNode {
  const currency = useCurrency();
  const isVisitor = useLogin().status === "visitor";
  const [asked, change] = useLobbyQuery();
  const query = {
    ...asked,
    show: isVisitor && needsLogin(asked.show) ? "all" : asked.show,
    vassalage: category.cards.some(({ vassalage }) => vassalage === asked.vassalage)
      ? asked.vassalage
      : "",
  } as const;

  const filters = {
    gameType: category.title,
    vassalage: query.vassalage,
    gameClassify: query.kind,
    gameName: query.show === "all" ? query.search : "",
    minBet: toMinorUnits(Number(query.minBet), currency),
    minLineNum: Number(query.lines),
  };
  return (
    <>
      <LobbyFilters category={category} query={query} change={change} />
      <PagedGames key={query.show} selection={query.show} filters={filters} />
    </>
  );
}

export function CategoryPage({ type }: { readonly type: GameType }): ReactNode {
  const { t } = useTranslation();
  const { categories, query } = useCategories();
  const category = categories.find(({ title }) => title === type);

  return (
    <>
      <PageTitle icon={CATEGORY_ICONS[type]}>{t(`categories.${type}`)}</PageTitle>
      <QueryView query={query}>
        {() => {
          if (!category) return <Empty icon={SearchX} text={t("games.empty")} />;
          return listsVendors(type) ? (
            <VendorGrid category={category} />
          ) : (
            <Lobby key={type} category={category} />
          );
        }}
      </QueryView>
    </>
  );
}

export function OwnGamesPage({ selection }: { readonly selection: "fav" | "recent" }): ReactNode {
  const { t } = useTranslation();
  const { status } = useLogin();

  return (
    <>
      <PageTitle icon={SELECTION_ICONS[selection]}>{t(`games.titles.${selection}`)}</PageTitle>
      {status === "visitor" ? (
        <AccountNeeded />
      ) : (
        <PagedGames key={selection} selection={selection} />
      )}
    </>
  );
}
