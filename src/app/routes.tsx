import { Compass } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { Link, Navigate, Route, Routes, useLocation } from "react-router-dom";
import type { HistoryEntry, ModalName } from "../hooks/navigation/use-history-entry";
import { useModules } from "../hooks/site/use-modules";
import { useLogin } from "../hooks/data/use-stores";
import { GAME_TYPES, isLottery } from "../protocol/games/catalogue";
import { AREAS, LOTTO_AREAS } from "../protocol/lottery/areas";
import { Empty } from "../ui/layout/placeholder";
import { PageTitle } from "../ui/layout/section";
import { categoryPath } from "../widgets/games/category-looks";
import { AgentHomePage } from "./agent-screens";
import { MallPage } from "./community-screens";
import { Later } from "./loading/later";
import { Layout } from "./layout/layout";
import { lazyPage } from "./loading/lazy-page";
import { PlainLayout } from "./layout/plain-layout";
import { DownloadScreen, MirrorsPage, WithHelp } from "./service-screens";

const HomePage = lazyPage("home", async () => (await import("./layout/home-page")).HomePage);
const CategoryPage = lazyPage(
  "category",
  async () => (await import("../features/lobby/lobby-pages")).CategoryPage,
);
const OwnGamesPage = lazyPage(
  "own-games",
  async () => (await import("../features/lobby/lobby-pages")).OwnGamesPage,
);
const LotteryCentre = lazyPage(
  "lottery-centre",
  async () => (await import("../features/lottery/lottery-centre")).LotteryCentre,
);
const LotteryPage = lazyPage(
  "lottery",
  async () => (await import("../features/lottery/lottery-page")).LotteryPage,
);

const PromotionsPage = lazyPage(
  "promotions",
  async () => (await import("../features/rewards/promotions/promotions-page")).PromotionsPage,
);

const AgentLoginPage = lazyPage(
  "agent-login",
  async () => (await import("../features/auth/agent-login")).AgentLoginPage,
);

const HOME_PATHS = ["/", "/index", "/index.html", "/home"];

/** Home, with a popup over it. The query comes along, since it may hold an invitation. */
function HomeWith({ modal }: { readonly modal: ModalName }): ReactNode {
  const asksForLogin = useLogin().status === "visitor" && modal === "chat";
  const state: HistoryEntry = { modals: asksForLogin ? [modal, "login"] : [modal] };
  return <Navigate to={{ pathname: "/", search: useLocation().search }} state={state} replace />;
}

function NotFoundPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <PageTitle icon={Compass}>{t("notFound.title")}</PageTitle>
      <Empty icon={Compass} text={t("notFound.text")}>
        <Link to="/">{t("notFound.home")}</Link>
      </Empty>
    </>
  );
}

export function PortalRoutes(): ReactNode {
  const { promotions } = useModules();
  return (
    <Routes>
      <Route path="/login" element={<HomeWith modal="login" />} />
      <Route path="/register" element={<HomeWith modal="register" />} />
      <Route path="/chat" element={<HomeWith modal="chat" />} />
      <Route
        path="/agent"
        element={
          <PlainLayout>
            <AgentLoginPage />
          </PlainLayout>
        }
      />
      <Route path="/agentHome/:page?" element={<AgentHomePage />} />
      <Route element={<Layout />}>
        {HOME_PATHS.map((path) => (
          <Route key={path} path={path} element={<HomePage />} />
        ))}
        {GAME_TYPES.map((type) => (
          <Route
            key={type}
            path={categoryPath(type)}
            element={isLottery(type) ? <LotteryCentre type={type} /> : <CategoryPage type={type} />}
          />
        ))}
        {promotions && <Route path="/promotions" element={<PromotionsPage />} />}
        <Route
          path="/member/:page?"
          element={<Later>{({ MemberCentrePage }) => <MemberCentrePage />}</Later>}
        />
        <Route path="/favorite" element={<OwnGamesPage selection="fav" />} />
        <Route path="/recent" element={<OwnGamesPage selection="recent" />} />
        <Route
          path="/help"
          element={
            <WithHelp>
              <HomePage />
            </WithHelp>
          }
        />
        <Route path="/pointMall" element={<MallPage />} />
        <Route path="/mirrors" element={<MirrorsPage />} />
        <Route path="*" element={<NotFoundPage />} />
      </Route>
      <Route path="/download" element={<DownloadScreen />} />
      <Route element={<Layout bare />}>
        <Route path="/seamless" element={<Later>{({ SeamlessPage }) => <SeamlessPage />}</Later>} />
        {LOTTO_AREAS.map((area) => (
          <Route key={area} path={AREAS[area].path} element={<LotteryPage area={area} />} />
        ))}
      </Route>
    </Routes>
  );
}
