import { ArrowRight, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { useTranslation } from "react-i18next";
import { useLanguage } from "../../hooks/formats/use-language";
import { useQuery } from "../../hooks/data/use-query";
import { getRooms, type Room } from "../../protocol/lottery/calls";
import { areaOf, lotteryRoute } from "../../protocol/lottery/areas";
import { Picture } from "../../ui/media/picture";
import { Empty } from "../../ui/layout/placeholder";
import { PageTitle, Section } from "../../ui/layout/section";
import { EnterLink } from "../../widgets/games/category-links";
import { CATEGORY_ICONS } from "../../widgets/games/category-looks";
import { QueryView } from "../../widgets/query-view";
import { Balls } from "./balls";
import { Countdown, Pace } from "./countdown";
import styles from "./lottery-centre.module.css";

function RoomCard({ room }: { readonly room: Room }): ReactNode {
  const { t } = useTranslation();
  const { last, next } = room;

  return (
    <EnterLink nodeId={room.nodeId} route={lotteryRoute(room)} className={styles.room}>
      <Picture src={room.iconUrl} className={styles.art} />
      <span className={styles.words}>
        <strong>{room.gameName}</strong>
        <span>
          <Pace room={room} />
        </span>
        {last && <Balls number={last.numbers[0] ?? ""} size="small" />}
      </span>
      <span className={styles.next}>
        <span>{t("lottery.drawsIn", { numero: next.numero })}</span>
        <Countdown room={room} />
        <ArrowRight size={18} />
      </span>
    </EnterLink>
  );
}

/** A lottery category's game centre: each vendor's rooms, with their results and countdowns. */
export function LotteryCentre({ type }: { readonly type: "LOTT" | "ELOTT" }): ReactNode {
  const { t } = useTranslation();
  const { language } = useLanguage();
  const query = useQuery(getRooms, { gameType: type, language }, { keepPrevious: true });

  return (
    <>
      <PageTitle icon={CATEGORY_ICONS[type]}>{t(`categories.${type}`)}</PageTitle>
      <QueryView query={query}>
        {(rooms) => {
          const vendors = new Map(rooms.list.map((room) => [room.vassalage, room.vendorName]));
          if (vendors.size === 0) return <Empty icon={SearchX} text={t("games.empty")} />;
          return Array.from(vendors, ([code, name]) => (
            <Section
              key={code}
              icon={CATEGORY_ICONS[type]}
              title={name}
              note={t(`lottery.areaHints.${areaOf(code)}`)}
            >
              <ul className={styles.rooms}>
                {rooms.list
                  .filter(({ vassalage }) => vassalage === code)
                  .map((room) => (
                    <li key={room.nodeId}>
                      <RoomCard room={room} />
                    </li>
                  ))}
              </ul>
            </Section>
          ));
        }}
      </QueryView>
    </>
  );
}
