import type { FeatureRoute } from "../../widgets/screens/declarations";
import { HomeWith } from "../../widgets/screens/home-with";

export const ROUTES: readonly FeatureRoute[] = [
  { path: "/chat", frame: "none", element: <HomeWith modal="chat" needsLogin /> },
];
