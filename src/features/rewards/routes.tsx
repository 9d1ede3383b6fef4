import type { FeatureRoute } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const PromotionsPage = lazyPage(
  async () => (await import("./promotions/promotions-page")).PromotionsPage,
);

export const ROUTES: readonly FeatureRoute[] = [
  { path: "/promotions", module: "promotions", element: <PromotionsPage /> },
];
