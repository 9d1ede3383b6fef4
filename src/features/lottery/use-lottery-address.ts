import { useSearchParams } from "react-router-dom";
import { useCategories } from "../../hooks/games/use-categories";
import type { Room } from "../../protocol/lottery/calls";
import {
  AREAS,
  defaultPrizeMode,
  lotteryRoute,
  type LottoArea,
  type PrizeMode,
} from "../../protocol/lottery/areas";

const LOCAL_PATH = /^\/(?![/\\])\S*$/;

interface LotteryAddress {
  readonly gameCode: string | null;
  readonly prizeMode: PrizeMode;
  readonly setPrizeMode: (prizeMode: PrizeMode) => void;
  /** Where the page's way out leads. */
  readonly back: string;
  /** Another lottery's address, with these choices kept. */
  readonly routeOf: (room: Room) => string;
}

/** What a lottery page's query says. A value that makes no sense counts as none. */
export function useLotteryAddress(area: LottoArea): LotteryAddress {
  const [query, setQuery] = useSearchParams();
  const vendors = useCategories().categories.find(({ title }) => title === "LOTT")?.cards ?? [];
  const codes = vendors.map(({ vassalage }) => vassalage);
  const prizeMode = AREAS[area].prizeModes.find((mode) => mode === query.get("prizeMode"));
  const back = LOCAL_PATH.exec(query.get("back") ?? "")?.[0];

  return {
    gameCode: query.get("gameCode"),
    prizeMode: prizeMode ?? defaultPrizeMode(area, codes),
    setPrizeMode: (next) =>
      setQuery({ ...Object.fromEntries(query), prizeMode: next }, { replace: true }),
    back: back ?? "/lott",
    routeOf: (room) => lotteryRoute(room, { prizeMode, back }),
  };
}
