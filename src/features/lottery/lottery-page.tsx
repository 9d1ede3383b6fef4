import { SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLanguage } from "../../hooks/formats/use-language";
import { useLotteryFavourites } from "../../hooks/games/use-lottery-favourites";
import { useQuery } from "../../hooks/data/use-query";
import { getLotteryMenu, getRecentLotteries, getVnMenu } from "../../protocol/lottery/calls";
import { areaOf, type LottoArea } from "../../protocol/lottery/areas";
import { Empty } from "../../ui/layout/placeholder";
import { LoginRequired } from "../../widgets/account/account-needed";
import { QueryView } from "../../widgets/query-view";
import { BetSlip } from "./bet-slip";
import { DrawStage } from "./draw-stage";
import { AreaNav, LotteryMenu } from "./lottery-menu";
import styles from "./lottery-page.module.css";
import { Results } from "./results";
import { Tickets } from "./tickets";
import { useLotteryAddress } from "./use-lottery-address";

interface AreaProps {
  readonly area: LottoArea;
}

function Lotteries({ area }: AreaProps): ReactNode {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const { gameCode, prizeMode, setPrizeMode, back, routeOf } = useLotteryAddress(area);
  const menu = useQuery(
    area === "VN" ? getVnMenu : getLotteryMenu,
    area === "VN" ? { language } : { language, prizeMode },
    { keepPrevious: true },
  );
  const recent = useQuery(getRecentLotteries, { lottoArea: area });
  const favourites = useLotteryFavourites();

  return (
    <>
      <AreaNav back={back} />
      <QueryView query={menu}>
        {(rooms) => {
          const offered = rooms.list.filter(({ vassalage }) => areaOf(vassalage) === area);
          const room = offered.find((candidate) => candidate.gameCode === gameCode) ?? offered[0];
          if (!room) return <Empty icon={SearchX} text={t("games.empty")} />;

          const all = offered.map(({ nodeId }) => nodeId);
          const ids = {
            all,
            recent: recent.data?.list.map(({ nodeId }) => nodeId) ?? [],
            fav: favourites.ids.filter((id) => all.includes(id)),
          };
          return (
            <div className={styles.page}>
              <LotteryMenu rooms={rooms} ids={ids} current={room} routeOf={routeOf} />
              <div key={room.nodeId} className={styles.table}>
                <DrawStage room={room} favourites={favourites} />
                <div className={styles.column}>
                  <BetSlip room={room} prizeMode={prizeMode} onPrizeMode={setPrizeMode} />
                  <Tickets room={room} />
                </div>
                <Results room={room} />
              </div>
            </div>
          );
        }}
      </QueryView>
    </>
  );
}

export function LotteryPage({ area }: AreaProps): ReactNode {
  return (
    <LoginRequired>
      <Lotteries key={area} area={area} />
    </LoginRequired>
  );
}
