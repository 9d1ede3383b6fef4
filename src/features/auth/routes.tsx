import type { FeatureRoute } from "../../widgets/screens/declarations";
import { HomeWith } from "../../widgets/screens/home-with";
import { lazyPage } from "../../widgets/screens/lazy-page";

const AgentLoginPage = lazyPage(async () => (await import("./agent-login")).AgentLoginPage);

export const ROUTES: readonly FeatureRoute[] = [
  { path: "/login", frame: "none", element: <HomeWith modal="login" /> },
  { path: "/register", frame: "none", element: <HomeWith modal="register" /> },
  { path: "/agent", frame: "plain", element: <AgentLoginPage /> },
];
