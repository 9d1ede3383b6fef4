import { GAME_TYPES, isLottery } from "../../protocol/games/catalogue";
import { categoryPath } from "../../widgets/games/category-looks";
import type { FeatureRoute } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const CategoryPage = lazyPage(async () => (await import("./lobby-pages")).CategoryPage);
const OwnGamesPage = lazyPage(async () => (await import("./lobby-pages")).OwnGamesPage);

export const ROUTES: readonly FeatureRoute[] = [
  ...GAME_TYPES.flatMap((type) =>
    isLottery(type) ? [] : { path: categoryPath(type), element: <CategoryPage type={type} /> },
  ),
  { path: "/favorite", element: <OwnGamesPage selection="fav" /> },
  { path: "/recent", element: <OwnGamesPage selection="recent" /> },
];
