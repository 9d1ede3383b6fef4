import {
  GAME_TYPES,
  isLottery,
  type GameType,
  type SubCategory,
} from "../../protocol/games/catalogue";
import bingo from "./catalogue/bingo.json";
import cockfight from "./catalogue/cockfight.json";
import esports from "./catalogue/esports.json";
import fish from "./catalogue/fish.json";
import jackpot from "./catalogue/jackpot.json";
import live from "./catalogue/live.json";
import lotteries from "./catalogue/lotteries.json";
import mini from "./catalogue/mini.json";
import pvp from "./catalogue/pvp.json";
import rng from "./catalogue/rng.json";
import sports from "./catalogue/sports.json";
import vendors from "./catalogue/vendors.json";

export interface DemoVendor {
  readonly code: string;
  readonly name: string;
  /** The name of its logo's silhouette in game-icons. */
  readonly icon: string;
  readonly hue: number;
  /** The outline of its logo. */
  readonly badge: string;
}

/** What the lobbies know of a game, whatever runs it. */
export interface DemoEntry {
  /** Stored in rounds and favourites, so it never changes. */
  readonly nodeId: string;
  readonly code: string;
  readonly name: string;
  readonly nameTh: string;
  readonly vendor: string;
  readonly type: GameType;
  readonly subCategory?: SubCategory;
  /** In minor units. */
  readonly minBet: number;
  /** How many pay lines a slot has. */
  readonly lines?: 10 | 20 | 25 | 40;
  readonly hot?: boolean;
  readonly isNew?: boolean;
  /** Whether it can be tried for free. */
  readonly trial?: boolean;
  readonly underMaintenance?: boolean;
  /** The name of its silhouette in game-icons. */
  readonly icon: string;
  readonly hue: number;
  readonly pattern: string;
  readonly frame: string;
  readonly metal: string;
}

export interface DemoGame extends DemoEntry {
  readonly engine: "slot" | "dice" | "pick";
}

export interface DemoLottery extends DemoEntry {
  readonly periodMinutes: number;
}

const GAMES_BY_TYPE = {
  RNG: rng,
  LIVE: live,
  FISH: fish,
  PVP: pvp,
  SPORTS: sports,
  ESPORTS: esports,
  COCKFIGHT: cockfight,
  BINGO: bingo,
  JACKPOT: jackpot,
  MINI: mini,
} satisfies Record<Exclude<GameType, "LOTT" | "ELOTT">, unknown>;

export const DEMO_VENDORS: readonly DemoVendor[] = vendors;

export const DEMO_GAMES = GAME_TYPES.flatMap((type) =>
  isLottery(type) ? [] : GAMES_BY_TYPE[type].map((game) => ({ ...game, type })),
) as readonly DemoGame[];

export const DEMO_LOTTERIES = lotteries as readonly DemoLottery[];

export const DEMO_CATALOGUE: readonly DemoEntry[] = [...DEMO_GAMES, ...DEMO_LOTTERIES];
