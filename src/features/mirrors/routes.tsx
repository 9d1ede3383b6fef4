import { measureSpeed } from "../../transport/measure-speed";
import type { FeatureRoute } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const MirrorsPage = lazyPage(async () => (await import("./mirrors-page")).MirrorsPage);

export const ROUTES: readonly FeatureRoute[] = [
  { path: "/mirrors", element: <MirrorsPage measure={measureSpeed} /> },
];
