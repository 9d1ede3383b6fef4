import type { FeatureRoute } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const SeamlessPage = lazyPage(async () => (await import("./seamless-page")).SeamlessPage);

export const ROUTES: readonly FeatureRoute[] = [
  { path: "/seamless", frame: "bare", element: <SeamlessPage /> },
];
