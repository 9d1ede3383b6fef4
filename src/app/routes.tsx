import type { ReactNode } from "react";
import { Navigate, Route, Routes, useLocation } from "react-router-dom";
import { type HistoryEntry, useHistoryEntry } from "../hooks/navigation/use-history-entry";
import { useModules } from "../hooks/site/use-modules";
import { addHomeEnglish } from "../i18n/english";
import type { FeatureRoute } from "../widgets/screens/declarations";
import { lazyPage, PageBoundary } from "../widgets/screens/lazy-page";
import { Layout } from "./layout/layout";
import { PlainLayout } from "./layout/plain-layout";
import { Later } from "./loading/later";

const declared = import.meta.glob<FeatureRoute[]>("../features/*/routes.tsx", {
  eager: true,
  import: "ROUTES",
});

const HomePage = lazyPage(
  async () => (await import("./layout/home-page")).HomePage,
  addHomeEnglish,
);
const NotFoundPage = lazyPage(async () => (await import("./layout/not-found-page")).NotFoundPage);
const AgentHome = lazyPage(async () => (await import("./centres/agent-centre")).AgentHome);

/** A page with the help centre over it. */
function WithHelp({ children }: { readonly children: ReactNode }): ReactNode {
  const { search, hash } = useLocation();
  const { modals } = useHistoryEntry();
  if (modals.includes("help")) return children;
  const state: HistoryEntry = { modals: ["help", ...modals] };
  return <Navigate to={{ search, hash }} state={state} replace />;
}

/** The pages that several features make up, and then each feature's own. */
const ROUTES: readonly FeatureRoute[] = [
  ...["/", "/index", "/index.html", "/home"].map((path) => ({ path, element: <HomePage /> })),
  {
    path: "/help",
    element: (
      <WithHelp>
        <HomePage />
      </WithHelp>
    ),
  },
  {
    path: "/member/:page?",
    element: <Later>{({ MemberCentrePage }) => <MemberCentrePage />}</Later>,
  },
  {
    path: "/agentHome/:page?",
    frame: "none",
    element: (
      <PageBoundary>
        <AgentHome />
      </PageBoundary>
    ),
  },
  { path: "*", element: <NotFoundPage /> },
  ...Object.values(declared).flat(),
];

export function PortalRoutes(): ReactNode {
  const modules = useModules();
  const routesIn = (wanted?: FeatureRoute["frame"]): ReactNode =>
    ROUTES.filter(({ frame, module }) => frame === wanted && (!module || modules[module])).map(
      ({ path, element }) => (
        <Route
          key={path}
          path={path}
          element={wanted === "plain" ? <PlainLayout>{element}</PlainLayout> : element}
        />
      ),
    );

  return (
    <Routes>
      {routesIn("none")}
      {routesIn("plain")}
      <Route element={<Layout />}>{routesIn()}</Route>
      <Route element={<Layout bare />}>{routesIn("bare")}</Route>
    </Routes>
  );
}
