import type { GameType, SubCategory } from "../../protocol/catalogue";
import rng from "./catalogue/rng.json";

export interface DemoVendor {
  readonly code: string;
  readonly name: string;
}

export interface DemoGame {
  readonly code: string;
  readonly name: string;
  readonly nameTh: string;
  readonly vendor: string;
  readonly type: GameType;
  readonly subCategory?: SubCategory;
  readonly engine: "slot" | "dice" | "pick";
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
}

export const DEMO_VENDORS: readonly DemoVendor[] = [
  { code: "LANTERN", name: "Lantern" },
  { code: "JADEWORKS", name: "Jadeworks" },
  { code: "MONSOON", name: "Monsoon" },
];

/** A game's place here gives its `nodeId`, so new games go at the end. */
export const DEMO_GAMES = rng.map((game) => ({ ...game, type: "RNG" })) as readonly DemoGame[];
