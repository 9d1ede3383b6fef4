import type { Services } from "../services";
import { gameFinder, type SandboxGame } from "./catalogue";
import type { SendHook } from "../providers/hook-sender";
import { SandboxRounds } from "./rounds";
import { withSandboxTables } from "./schema";
import { SandboxTables } from "./tables";

export interface SandboxVendor {
  readonly tables: SandboxTables;
  readonly rounds: SandboxRounds;
}

/** The game vendor that runs `games`. It moves a member's money only through `sendHook`. */
export function sandboxVendor(
  services: Services,
  sendHook: SendHook,
  games: readonly SandboxGame[],
): SandboxVendor {
  const findGame = gameFinder(games);
  const rounds = new SandboxRounds(withSandboxTables(services.db), sendHook, findGame);
  return { rounds, tables: new SandboxTables(services, sendHook, findGame, rounds) };
}
