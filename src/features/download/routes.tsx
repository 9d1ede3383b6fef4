import type { FeatureRoute } from "../../widgets/screens/declarations";
import { lazyPage } from "../../widgets/screens/lazy-page";

const DownloadPage = lazyPage(async () => (await import("./download-page")).DownloadPage);

export const ROUTES: readonly FeatureRoute[] = [
  { path: "/download", frame: "plain", element: <DownloadPage /> },
];
