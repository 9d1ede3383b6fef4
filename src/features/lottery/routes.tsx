import { GAME_TYPES, isLottery } from "../../protocol/games/catalogue";
import { AREAS, LOTTO_AREAS } from "../../protocol/lottery/areas";
import { categoryPath } from "../../widgets/games/category-looks";
import type { FeatureRoute } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const LotteryCentre = lazyPage(async () => (await import("./lottery-centre")).LotteryCentre);
const LotteryPage = lazyPage(async () => (await import("./lottery-page")).LotteryPage);

export const ROUTES: readonly FeatureRoute[] = [
  ...GAME_TYPES.filter(isLottery).map((type) => ({
    path: categoryPath(type),
    element: <LotteryCentre type={type} />,
  })),
  ...LOTTO_AREAS.map((area) => ({
    path: AREAS[area].path,
    frame: "bare" as const,
    element: <LotteryPage area={area} />,
  })),
];
