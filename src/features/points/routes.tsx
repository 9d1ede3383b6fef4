import type { FeatureRoute } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const MallPage = lazyPage(async () => (await import("./mall-page")).MallPage);

export const ROUTES: readonly FeatureRoute[] = [{ path: "/pointMall", element: <MallPage /> }];
