import * as z from "zod/mini";

/** In the order in which the portal shows them. */
export const GAME_TYPES = [
  "RNG",
  "LIVE",
  "FISH",
  "PVP",
  "SPORTS",
  "ESPORTS",
  "COCKFIGHT",
  "LOTT",
  "ELOTT",
  "BINGO",
  "JACKPOT",
  "MINI",
] as const;
export const gameType = z.enum(GAME_TYPES);
export type GameType = z.output<typeof gameType>;

export function isLottery(type: string): type is "LOTT" | "ELOTT" {
  return type === "LOTT" || type === "ELOTT";
}

export const SUB_CATEGORIES = [
  "SCRATCH",
  "VIDEO_POKER",
  "JACKPOT",
  "TABLE",
  "ARCADE",
  "BINGO",
] as const;
export const subCategory = z.enum(SUB_CATEGORIES);
export type SubCategory = z.output<typeof subCategory>;
