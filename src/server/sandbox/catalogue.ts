import type { Table } from "../../protocol/sandbox/calls";
import type { Engine } from "../../protocol/sandbox/engines/round";
import type { SlotBet } from "../../protocol/sandbox/engines/slot";

export interface SandboxGame {
  readonly code: string;
  readonly name: string;
  readonly nameTh: string;
  readonly engine: Engine;
  readonly minBet: number;
  readonly lines?: SlotBet["lines"];
}

const DEFAULT_LINES = 20;
/** How a game runs that the operator's own catalogue gives to the sandbox. */
const ANY_OTHER: Pick<SandboxGame, "engine" | "minBet" | "lines"> = {
  engine: "slot",
  minBet: 1_00,
};

export type FindGame = (code: string) => Pick<Table["game"], "minBet" | "rules">;

/** Looks up how each of the vendor's games runs. */
export function gameFinder(games: readonly SandboxGame[]): FindGame {
  const byCode = new Map(games.map((game) => [game.code, game]));
  return (code) => {
    const { minBet, engine, lines = DEFAULT_LINES } = byCode.get(code) ?? ANY_OTHER;
    return { minBet, rules: engine === "slot" ? { engine, lines } : { engine } };
  };
}
