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
  "BINGO",
  "JACKPOT",
  "MINI",
] as const;
export const gameType = z.enum(GAME_TYPES);
export type GameType = z.output<typeof gameType>;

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
