import { ArrowLeft, Heart, History, LayoutGrid, SearchX } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useTranslation } from "react-i18next";
import { Link, NavLink, useLocation } from "react-router-dom";
import type { Room, Rooms } from "../../protocol/lottery/calls";
import { useCurrentInView } from "../../ui/layout/use-current-in-view";
import { useIsPhone } from "../../ui/layout/use-is-phone";
import { AREAS, LOTTO_AREAS } from "../../protocol/lottery/areas";
import { Chips } from "../../ui/controls/choices";
import { Picture } from "../../ui/media/picture";
import { Empty } from "../../ui/layout/placeholder";
import { Countdown, Pace } from "./countdown";
import styles from "./lottery-page.module.css";

const SHOWN = [
  { value: "all", icon: LayoutGrid },
  { value: "recent", icon: History },
  { value: "fav", icon: Heart },
] as const;
type Shown = (typeof SHOWN)[number]["value"];

/** Stands in for the portal's menus, which a lottery page does without. */
export function AreaNav({ back }: { readonly back: string }): ReactNode {
  const { t } = useTranslation();
  const nav = useCurrentInView(useLocation().pathname);
  return (
    <nav ref={nav} className={styles.areas} aria-label={t("categories.LOTT")}>
      <Link to={back}>
        <ArrowLeft size={18} />
        <span className={useIsPhone() ? "visually-hidden" : undefined}>{t("lottery.back")}</span>
      </Link>
      {LOTTO_AREAS.map((area) => (
        <NavLink key={area} to={AREAS[area].path}>
          {t(`lottery.areas.${area}`)}
        </NavLink>
      ))}
    </nav>
  );
}

interface LotteryMenuProps {
  readonly rooms: Rooms;
  /** The node ids that each choice lists, in order. */
  readonly ids: Readonly<Record<Shown, readonly string[]>>;
  readonly current: Room;
  readonly routeOf: (room: Room) => string;
}

export function LotteryMenu({ rooms, ids, current, routeOf }: LotteryMenuProps): ReactNode {
  const { t } = useTranslation();
  const [shown, setShown] = useState<Shown>("all");
  const line = useCurrentInView<HTMLUListElement>(`${shown} ${current.nodeId}`);
  const listed = ids[shown].flatMap((id) => rooms.list.filter(({ nodeId }) => nodeId === id));

  return (
    <nav className={styles.menu} aria-label={t("lottery.menu")}>
      <Chips
        tiles
        label={t("games.show")}
        value={shown}
        choices={SHOWN.map((choice) => ({
          ...choice,
          label: t(`games.selections.${choice.value}`),
        }))}
        onChange={setShown}
      />
      {listed.length === 0 && (
        <Empty icon={SearchX} text={t(shown === "fav" ? "games.noFavourites" : "games.empty")} />
      )}
      <ul ref={line}>
        {listed.map((room) => (
          <li key={room.nodeId}>
            <Link to={routeOf(room)} aria-current={room === current && "page"}>
              <Picture src={room.iconUrl} className={styles.icon} />
              <span className={styles.name}>
                <strong>{room.gameName}</strong>
                <Pace room={room} />
              </span>
              <Countdown room={room} />
            </Link>
          </li>
        ))}
      </ul>
    </nav>
  );
}
