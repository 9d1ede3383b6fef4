import { randomInt } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { hasCode } from "../../protocol/errors";
import { listGames } from "../modules/games/catalogue";
import { startGameSession } from "../modules/games/game-sessions";
import { readWinners } from "../modules/games/winners";
import { findByUsername } from "../modules/members/members";
import { startLogin } from "../modules/session/logins";
import { adjust } from "../modules/wallet/adjustments";
import type { DiceEngine } from "../providers/sandbox/dice";
import type { Services } from "../services";
import { type SeedAccount, SIMULATED_PLAYERS } from "./accounts";

const PAUSE_MS = 1_500;
/** Until the board holds this many wins, the players do not pause. */
const OPENING_WINS = 8;
const MAX_OPENING_ROUNDS = 60;
const ROUNDS_PER_SITTING = 6;
const STAKES = [20_00, 35_00, 50_00, 80_00, 120_00, 200_00, 350_00, 500_00];
const CHANCES = [8, 15, 24, 33, 45, 49, 60, 75];

interface Seat {
  readonly memberId: string;
  readonly gameToken: string;
}

function anyOf<T>(choices: readonly T[]): T {
  return choices[randomInt(choices.length)] as T;
}

/** Simulated players. They sign in, launch a game and bet through the hooks, as anyone does. */
export class DemoActivity {
  private readonly seats = new Map<SeedAccount, Seat>();
  private readonly loginIds = new Map<SeedAccount, string>();
  private readonly stopping = new AbortController();
  private playing = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly dice: DiceEngine,
  ) {}

  start(): void {
    this.playing = this.play();
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.playing;
  }

  private async play(): Promise<void> {
    const { signal } = this.stopping;
    for (let round = 0; !signal.aborted; round++) {
      let isOpening = false;
      try {
        await this.playRound(anyOf(SIMULATED_PLAYERS));
        isOpening =
          round < MAX_OPENING_ROUNDS &&
          (await readWinners(this.services)).list.length < OPENING_WINS;
      } catch (err) {
        // A stop may cut a round short. The sandbox finishes it after the next start.
        if (this.stopping.signal.aborted) return;
        this.services.log.warn({ err }, "A simulated round failed");
      }
      if (!isOpening) await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async playRound(player: SeedAccount): Promise<void> {
    const { memberId, gameToken } = this.seats.get(player) ?? (await this.sitDown(player));
    if (randomInt(ROUNDS_PER_SITTING) === 0) this.seats.delete(player);

    try {
      await this.dice.roll({ gameToken, stake: anyOf(STAKES), chance: anyOf(CHANCES) });
    } catch (error) {
      this.seats.delete(player);
      this.loginIds.delete(player);
      if (hasCode(error, "invalid_game_token")) return;
      if (!hasCode(error, "insufficient_funds")) throw error;
      await this.services.transact((tx) =>
        adjust(tx, { memberId, amount: player.balance, reason: "Play money" }),
      );
    }
  }

  private async sitDown(player: SeedAccount): Promise<Seat> {
    const { db } = this.services;
    const member = await findByUsername(db, player.username);
    if (!member) throw new Error(`The simulated player ${player.username} was not seeded`);

    const loginId = this.loginIds.get(player) ?? (await startLogin(db, member.id)).loginId;
    this.loginIds.set(player, loginId);
    const { games } = await listGames(db, { gameType: "RNG", pageNo: 1, pageSize: 100 });
    const gameToken = await startGameSession(
      db,
      { memberId: member.id, loginId },
      anyOf(games).nodeId,
    );
    const seat = { memberId: member.id, gameToken };
    this.seats.set(player, seat);
    return seat;
  }
}
