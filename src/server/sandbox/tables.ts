import { sql } from "kysely";
import { vendorBalance } from "../../protocol/providers/calls";
import { ROUNDS_SHOWN, type Table } from "../../protocol/sandbox/calls";
import { refusal } from "../../protocol/errors";
import { findGameSession } from "../modules/play";
import type { SendHook } from "../providers/hook-sender";
import type { Services } from "../services";
import type { FindGame } from "./catalogue";
import { SANDBOX } from "./provider";
import type { SandboxRounds } from "./rounds";
import { type SandboxDb, type TableRow, withSandboxTables } from "./schema";
import { commitmentOf, newServerSeed, reveal } from "./seeds";

/** In minor units. */
const TRIAL_CREDIT = 10_000_00;

/** Where a player sits: one game, its funds, and the commitment to the next round. */
export class SandboxTables {
  private readonly db: SandboxDb;

  constructor(
    private readonly services: Services,
    private readonly sendHook: SendHook,
    private readonly findGame: FindGame,
    private readonly rounds: SandboxRounds,
  ) {
    this.db = withSandboxTables(services.db);
  }

  async open(gameToken: string): Promise<Table> {
    const { nodeId, live } = await findGameSession(this.services.db, SANDBOX, gameToken);
    if (!live) throw refusal("invalid_game_token");
    const { code, game } = await this.gameBy("node_id", nodeId);

    const table = await this.db
      .insertInto("sandbox_tables")
      .values({ game_code: code, game_token: gameToken, server_seed: newServerSeed() })
      .onConflict((conflict) => conflict.column("game_token").doUpdateSet({ used_at: sql`now()` }))
      .returningAll()
      .executeTakeFirstOrThrow();
    await this.rounds.finishAt(table.id);

    const { balance } = await this.sendHook(vendorBalance, { gameToken });
    const { currency, currencyDecimals } = this.services.installation.settings;
    return {
      ...(await this.describe(table)),
      game,
      isTrial: false,
      balance,
      currency,
      currencyDecimals,
    };
  }

  async openTrial(gameCode: string): Promise<Table> {
    const { code, game } = await this.gameBy("code", gameCode);
    const table = await this.db
      .insertInto("sandbox_tables")
      .values({ game_code: code, credit: TRIAL_CREDIT, server_seed: newServerSeed() })
      .returningAll()
      .executeTakeFirstOrThrow();

    const { currency, currencyDecimals } = this.services.installation.settings;
    return {
      ...(await this.describe(table)),
      game,
      isTrial: true,
      balance: TRIAL_CREDIT,
      currency,
      currencyDecimals,
    };
  }

  /** Forgets each table that has been idle for a day and owes nothing. */
  async clearIdle(): Promise<void> {
    await this.db
      .deleteFrom("sandbox_tables")
      .where("used_at", "<", sql<Date>`now() - interval '1 day'`)
      .where("id", "not in", (query) =>
        query.selectFrom("sandbox_plays").select("table_id").where("stage", "<>", "paid"),
      )
      .execute();
  }

  private async gameBy(
    column: "node_id" | "code",
    value: string,
  ): Promise<{ code: string; game: Table["game"] }> {
    const { code, name, names, icon_url } = await this.db
      .selectFrom("games")
      .select(["code", "name", "names", "icon_url"])
      .where("provider", "=", SANDBOX)
      .where(column, "=", value)
      .executeTakeFirstOrThrow(() => refusal("game_not_found"));
    return {
      code,
      game: { ...this.findGame(code), name, nameTh: names.TH ?? name, iconUrl: icon_url },
    };
  }

  private async describe(table: TableRow): Promise<Pick<Table, "tableId" | "next" | "rounds">> {
    const plays = await this.db
      .selectFrom("sandbox_plays")
      .selectAll()
      .where((where) => where.and({ table_id: table.id, stage: "paid" }))
      .where("nonce", "<", table.nonce)
      .orderBy("nonce", "desc")
      .limit(ROUNDS_SHOWN)
      .execute();
    return { tableId: table.id, next: commitmentOf(table), rounds: plays.map(reveal) };
  }
}
