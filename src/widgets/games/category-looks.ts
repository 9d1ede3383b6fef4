import {
  Bird,
  Cherry,
  Club,
  Fish,
  Gamepad2,
  Gem,
  Grid3x3,
  type LucideIcon,
  Puzzle,
  Ticket,
  Timer,
  Video,
  Volleyball,
} from "lucide-react";
import { type GameType, isLottery } from "../../protocol/games/catalogue";

export const CATEGORY_ICONS: Record<GameType, LucideIcon> = {
  RNG: Cherry,
  LIVE: Video,
  FISH: Fish,
  PVP: Club,
  SPORTS: Volleyball,
  ESPORTS: Gamepad2,
  COCKFIGHT: Bird,
  LOTT: Ticket,
  ELOTT: Timer,
  BINGO: Grid3x3,
  JACKPOT: Gem,
  MINI: Puzzle,
};

export const categoryPath = (type: string): string => `/${type.toLowerCase()}`;

export const vendorPath = (type: string, vassalage: string): string =>
  `${categoryPath(type)}?vassalage=${encodeURIComponent(vassalage)}`;

/** In these a vendor is one way in, so they list vendors where the others list games. */
export function listsVendors(type: GameType): boolean {
  return type === "SPORTS" || type === "ESPORTS" || type === "COCKFIGHT" || isLottery(type);
}

/** These open their own page, however few vendors they have. */
export function alwaysNavigates(type: GameType): boolean {
  return type === "RNG" || type === "FISH" || type === "PVP";
}
