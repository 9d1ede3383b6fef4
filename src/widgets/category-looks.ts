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
  Video,
  Volleyball,
} from "lucide-react";
import type { GameType } from "../protocol/catalogue";

export const CATEGORY_ICONS: Record<GameType, LucideIcon> = {
  RNG: Cherry,
  LIVE: Video,
  FISH: Fish,
  PVP: Club,
  SPORTS: Volleyball,
  ESPORTS: Gamepad2,
  COCKFIGHT: Bird,
  BINGO: Grid3x3,
  JACKPOT: Gem,
  MINI: Puzzle,
};

export const categoryPath = (type: GameType): string => `/${type.toLowerCase()}`;

/** In these a vendor is one way in, so they list vendors where the others list games. */
export function listsVendors(type: GameType): boolean {
  return type === "SPORTS" || type === "ESPORTS" || type === "COCKFIGHT";
}
