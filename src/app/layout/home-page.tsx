import { type ReactNode, useDeferredValue } from "react";
import { BannerCarousel } from "../../features/announcements/banner-carousel";
import { NoticeMarquee } from "../../features/announcements/notice-marquee";
import { DemoPanel } from "../../features/demo/demo-panel";
import { GameArea } from "../../features/lobby/game-area";
import { Hero } from "../../features/lobby/hero";
import { WinnerBoard } from "../../features/winners/winner-board";
import { useAnnouncements } from "../../hooks/site/use-announcements";
import { isLoaded, useStatus } from "../../hooks/data/use-stores";
import { Loading } from "../../ui/layout/placeholder";
import { QueryView } from "../../widgets/query-view";
import styles from "./layout.module.css";

export function HomePage(): ReactNode {
  const status = useStatus();
  const { mode, info } = status;
  const announcements = useAnnouncements();
  const { data, error } = announcements;
  const banners = data?.banners.filter(({ groupName }) => groupName === "w_home") ?? [];
  const hasNoBanners = banners.length === 0 && (data ?? error) !== undefined;
  // The mode decides how wide the banners are, so they wait for it.
  const placed = isLoaded(status) ? banners : [];
  // The shelves take a phone several times as long to draw as all that is above them.
  const isLeadShown = useDeferredValue(true, false);

  return (
    <>
      <h1 className="visually-hidden">{info.brand}</h1>
      <div className={styles.lead}>
        {hasNoBanners ? <Hero /> : <BannerCarousel banners={placed} />}
        {mode === "demo" && <DemoPanel />}
      </div>
      {error && !data && <QueryView query={announcements}>{() => null}</QueryView>}
      <NoticeMarquee notices={data?.player ?? (error && [])} />
      {isLeadShown ? (
        <>
          <WinnerBoard />
          <GameArea />
        </>
      ) : (
        <Loading />
      )}
    </>
  );
}
