import { sql } from "kysely";
import type { RequestOf, ResponseOf } from "../../protocol/call";
import type { finishRound, playRound } from "../../protocol/sandbox/calls";
import { hasCode, refusal, toCallError } from "../../protocol/errors";
import { knownId } from "../db/ids";
import type { FindGame } from "./catalogue";
import { draw, type PlayRequest } from "./draw";
import type { SendHook } from "../providers/hook-sender";
import { type TableFunds, trialFunds, walletFunds } from "./table-funds";
import type { PlayRow, SandboxDb, TableRow } from "./schema";
import { commitmentOf, newServerSeed, reveal } from "./seeds";

type Seat = Pick<TableRow, "game_token">;

/** A round's two steps. The win waits for the second, so no balance tells it before the page does. */
export class SandboxRounds {
  constructor(
    private readonly db: SandboxDb,
    private readonly sendHook: SendHook,
    private readonly findGame: FindGame,
  ) {}

  async play(request: PlayRequest): Promise<ResponseOf<typeof playRound>> {
    const { table, play } = await draw(this.db, this.findGame, request);
    const balance = await this.fundsOf(table)
      .take(play)
      .catch(async (error: unknown) => {
        const wasRefused = play.stage === "drawn" && !toCallError(error).outcomeUnknown;
        if (wasRefused) await this.callOff({ ...play, game_token: table.game_token });
        throw error;
      });
    await this.advance(play, "staked");

    const next = await this.db
      .selectFrom("sandbox_tables")
      .select(["nonce", "server_seed"])
      .where("id", "=", table.id)
      .executeTakeFirstOrThrow();
    return { round: reveal(play), balance, next: commitmentOf(next) };
  }

  async finish({
    tableId,
    nonce,
  }: RequestOf<typeof finishRound>): Promise<ResponseOf<typeof finishRound>> {
    const play = await this.plays()
      .where("table_id", "=", knownId(tableId, "round_not_found"))
      .where("sandbox_plays.nonce", "=", nonce)
      .executeTakeFirstOrThrow(() => refusal("round_not_found"));
    return { balance: await this.pay(play) };
  }

  /** Pays the rounds that an earlier page left showing at this table. */
  async finishAt(tableId: string): Promise<void> {
    const plays = this.plays().where("table_id", "=", tableId).where("stage", "=", "staked");
    await this.resolveAll(await plays.execute());
  }

  /** Pays each round that was cut short after its bet, and calls off those cut short before. */
  async finishInterrupted(): Promise<void> {
    const plays = this.plays()
      .where("stage", "<>", "paid")
      .where("started_at", "<", sql<Date>`now() - interval '20 seconds'`);
    await this.resolveAll(await plays.execute());
  }

  /** A round that fails stays for the next run, and does not hold the others up. */
  private async resolveAll(plays: readonly (PlayRow & Seat)[]): Promise<void> {
    const failures: unknown[] = [];
    for (const play of plays) {
      await this.pay(play)
        .catch((error: unknown) => {
          if (!hasCode(error, "round_not_found")) throw error;
          return this.callOff(play);
        })
        .catch((error: unknown) => failures.push(error));
    }
    if (failures.length > 0) throw new AggregateError(failures, "Sandbox rounds are still unpaid");
  }

  private plays() {
    return this.db
      .selectFrom("sandbox_plays")
      .innerJoin("sandbox_tables", "sandbox_tables.id", "table_id")
      .selectAll("sandbox_plays")
      .select("game_token");
  }

  private fundsOf({ game_token }: Seat): TableFunds {
    return game_token === null ? trialFunds(this.db) : walletFunds(this.sendHook, game_token);
  }

  private async pay(play: PlayRow & Seat): Promise<number> {
    const balance = await this.fundsOf(play).pay(play);
    await this.advance(play, "paid");
    return balance;
  }

  /** The seed was never shown, so the table keeps it for the next attempt. */
  private async callOff(play: PlayRow & Seat): Promise<void> {
    await this.fundsOf(play).callOff(play);
    let drop = this.db.deleteFrom("sandbox_plays").where("id", "=", play.id);
    if (play.game_token === null) drop = drop.where("stage", "=", "drawn");
    await drop.execute();
  }

  /** The table gets a new seed first, so one that has been revealed is never played again. */
  private async advance(play: PlayRow, stage: "staked" | "paid"): Promise<void> {
    await this.db
      .updateTable("sandbox_tables")
      .set({ nonce: play.nonce + 1, server_seed: newServerSeed(), used_at: sql`now()` })
      .where((where) => where.and({ id: play.table_id, nonce: play.nonce }))
      .execute();
    await this.db
      .updateTable("sandbox_plays")
      .set({ stage })
      .where("id", "=", play.id)
      .where("stage", "<>", "paid")
      .execute();
  }
}
