import { randomInt, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { Table } from "../../protocol/sandbox/calls";
import { DICE_SIDES } from "../../protocol/sandbox/engines/dice";
import { OUTCOMES } from "../../protocol/sandbox/engines/pick";
import type { Bet, Rules } from "../../protocol/sandbox/engines/round";
import { hasCode } from "../../protocol/errors";
import { applyPayment } from "../modules/cashier";
import { findByUsername, startLogin } from "../modules/identity";
import { readWinners, startGameSession } from "../modules/play";
import { SANDBOX } from "../sandbox/provider";
import type { SandboxVendor } from "../sandbox/vendor";
import type { Services } from "../services";
import { newToken } from "../tokens";
import { type SeedAccount, SIMULATED_PLAYERS } from "./accounts";
import { anyOf } from "./any-of";
import { DEMO_GAMES } from "./catalogue";
import { TEAM_REGULARS } from "./team-plan";
import { withdrawSome } from "./withdraw";

const PAUSE_MS = 1_500;
/** Until the board holds this many wins, the players do not pause. */
const OPENING_WINS = 8;
const MAX_OPENING_ROUNDS = 60;
const ROUNDS_PER_SITTING = 6;
const STAKES = [20_00, 35_00, 50_00, 80_00, 120_00, 200_00, 350_00, 500_00];
const CHANCES = [8, 15, 24, 33, 45, 49, 60, 75];
const DEPOSITS = [500_00, 1_000_00, 2_000_00, 5_000_00];
const ROUNDS_PER_DEPOSIT = 25;
const ROUNDS_PER_WITHDRAWAL = 60;
const PLAYERS = [...SIMULATED_PLAYERS, ...TEAM_REGULARS];
const GAMES = DEMO_GAMES.filter(
  ({ type, underMaintenance }) => type === "RNG" && !underMaintenance,
);

interface Seat {
  readonly memberId: string;
  readonly table: Table;
  nonce: number;
}

function anyBet(rules: Rules): Bet {
  switch (rules.engine) {
    case "slot":
      return rules;
    case "dice":
      return { ...rules, side: anyOf(DICE_SIDES), chance: anyOf(CHANCES) };
    case "pick":
      return { ...rules, outcome: anyOf(OUTCOMES) };
  }
}

/** Simulated players. They sign in, launch a game and bet through the hooks, as anyone does. */
export class DemoActivity {
  private readonly seats = new Map<SeedAccount, Seat>();
  private readonly loginIds = new Map<SeedAccount, string>();
  private readonly stopping = new AbortController();
  private playing = Promise.resolve();

  constructor(
    private readonly services: Services,
    private readonly vendor: SandboxVendor,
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
        const { maintenance } = this.services.installation.settings;
        if (!maintenance) await this.playRound(anyOf(PLAYERS));
        isOpening =
          !maintenance &&
          round < MAX_OPENING_ROUNDS &&
          (await readWinners(this.services)).list.length < OPENING_WINS;
      } catch (err) {
        // A stop may cut a round short. The sandbox finishes it after the next start.
        if (this.stopping.signal.aborted) return;
        const loginHasEnded = hasCode(err, "invalid_game_token") || hasCode(err, "account_locked");
        if (!loginHasEnded) this.services.log.warn({ err }, "A simulated round failed");
      }
      if (!isOpening) await sleep(PAUSE_MS, undefined, { signal }).catch(() => undefined);
    }
  }

  private async playRound(player: SeedAccount): Promise<void> {
    const seat = this.seats.get(player) ?? (await this.sitDown(player));
    const { memberId, table } = seat;
    if (randomInt(ROUNDS_PER_SITTING) === 0) this.seats.delete(player);

    try {
      const round = { tableId: table.tableId, nonce: seat.nonce++ };
      await this.vendor.rounds.play({
        ...round,
        clientSeed: newToken(),
        stake: Math.max(anyOf(STAKES), table.game.minBet),
        bet: anyBet(table.game.rules),
      });
      await this.vendor.rounds.finish(round);
      if (randomInt(ROUNDS_PER_DEPOSIT) === 0) await this.deposit(memberId);
      if (randomInt(ROUNDS_PER_WITHDRAWAL) === 0)
        await this.services.transact((tx) => withdrawSome(this.services, tx, memberId));
    } catch (error) {
      this.seats.delete(player);
      this.loginIds.delete(player);
      if (!hasCode(error, "insufficient_funds")) throw error;
      await this.deposit(memberId);
    }
  }

  private deposit(member_id: string): Promise<unknown> {
    const order = { id: randomUUID(), amount: anyOf(DEPOSITS), channel: SANDBOX, payment_url: "" };
    return this.services.transact(async (tx) => {
      await tx.db
        .insertInto("deposits")
        .values({ ...order, member_id, created_at: tx.now })
        .execute();
      const { id: depositId, amount } = order;
      return applyPayment(tx, { provider: SANDBOX, depositId, amount, status: "paid" });
    });
  }

  private async sitDown(player: SeedAccount): Promise<Seat> {
    const { db } = this.services;
    const member = await findByUsername(db, player.username);
    if (!member) throw new Error(`The simulated player ${player.username} was not seeded`);

    const loginId = this.loginIds.get(player) ?? (await startLogin(db, member.id)).loginId;
    // Kept only once a table has opened on it, so a login that has ended is not tried twice.
    this.loginIds.delete(player);
    const game = await db
      .selectFrom("games")
      .select("node_id")
      .where("code", "=", anyOf(GAMES).code)
      .executeTakeFirstOrThrow();
    const gameToken = await startGameSession(db, { memberId: member.id, loginId }, game.node_id);
    const table = await this.vendor.tables.open(gameToken);
    const seat = { memberId: member.id, table, nonce: table.next.nonce };
    this.loginIds.set(player, loginId);
    this.seats.set(player, seat);
    return seat;
  }
}
