import type { Table } from "../../../protocol/calls/sandbox";
import type { Engine } from "../../../protocol/engines/round";
import type { SlotBet } from "../../../protocol/engines/slot";
import { refusal } from "../../../protocol/errors";

export interface SandboxGame {
  readonly code: string;
  readonly name: string;
  readonly nameTh: string;
  readonly engine: Engine;
  readonly minBet: number;
  readonly lines?: SlotBet["lines"];
}

const DEFAULT_LINES = 20;

export type FindGame = (code: string) => Omit<Table["game"], "iconUrl">;

/** Looks up how each of the vendor's games runs. */
export function gameFinder(games: readonly SandboxGame[]): FindGame {
  const byCode = new Map(games.map((game) => [game.code, game]));
  return (code) => {
    const game = byCode.get(code);
    if (!game) throw refusal("game_not_found");
    const { name, nameTh, minBet, engine, lines = DEFAULT_LINES } = game;
    return { name, nameTh, minBet, rules: engine === "slot" ? { engine, lines } : { engine } };
  };
}
