import { randomUUID } from "node:crypto";
import { type InferResult, sql } from "kysely";
import type { GameDraft, ListedGame } from "../../../../protocol/games/catalogue-calls";
import { type GameType, isLottery, type SubCategory } from "../../../../protocol/games/catalogue";
import type { Db } from "../../../db/schema";
import type { Tx } from "../../../services";
import { indexGames } from "../lobby/search";

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;
/** Keeps a statement well under PostgreSQL's limit on parameters. */
const ROWS_PER_INSERT = 500;

/** Every game as the operator edits it, the disabled ones included. */
export const everyGame = (db: Db) =>
  db
    .selectFrom("games")
    .innerJoin("vendors", "vendors.code", "games.vendor")
    .leftJoin("lotteries", "lotteries.node_id", "games.node_id")
    .selectAll("games")
    .select(["vendors.name as vendor_name", "period_ms"])
    .orderBy("games.position")
    .orderBy("games.code");

export function toListed(row: InferResult<ReturnType<typeof everyGame>>[number]): ListedGame {
  return {
    id: row.node_id,
    code: row.code,
    name: row.name,
    names: row.names,
    gameType: row.game_type as GameType,
    subCategory: (row.sub_category as SubCategory | null) ?? undefined,
    vendor: row.vendor,
    vendorName: row.vendor_name,
    provider: row.provider,
    image: row.icon_url || undefined,
    minBet: row.min_bet,
    lines: row.lines ?? undefined,
    returnPpm: row.return_ppm ?? undefined,
    drawMinutes: row.period_ms === null ? undefined : row.period_ms / MINUTE_MS,
    position: row.position,
    hot: row.is_hot,
    isNew: row.is_new,
    trial: row.has_trial,
    maintenance: row.under_maintenance,
    enabled: row.enabled,
  };
}

/** One change to the catalogue at a time, on any node. Play does not wait for it. */
export async function lockCatalogue({ db }: Tx): Promise<void> {
  await sql`select pg_advisory_xact_lock(hashtext('catalogue'))`.execute(db);
}

export interface GameFault {
  readonly field: keyof GameDraft;
  readonly cause: "fixed" | "notLottery";
}

/** Draws and tickets depend on a lottery's schedule, its vendor's rules and its provider. */
export function faultInGame(game: GameDraft, before: GameDraft | undefined): GameFault | undefined {
  if (game.drawMinutes !== undefined && !isLottery(game.gameType))
    return { field: "drawMinutes", cause: "notLottery" };

  const isDrawn = before?.drawMinutes !== undefined;
  const fixed = [
    "code",
    ...(isDrawn ? (["drawMinutes", "vendor", "provider"] as const) : []),
  ] as const;
  const field = before && fixed.find((name) => game[name] !== before[name]);
  return field && { field, cause: "fixed" };
}

export interface GameToSave extends GameDraft {
  readonly id?: string | undefined;
  /** Renames the vendor, or names a new one. */
  readonly vendorName?: string | undefined;
}

async function nextPosition(db: Db, table: "games" | "vendors"): Promise<number> {
  const { last } = await db
    .selectFrom(table)
    .select(sql<number>`coalesce(max(position), -1)`.as("last"))
    .executeTakeFirstOrThrow();
  return last + 1;
}

async function saveVendors(db: Db, games: readonly GameToSave[]): Promise<void> {
  const names = new Map<string, string | undefined>();
  for (const { vendor, vendorName } of games) names.set(vendor, vendorName ?? names.get(vendor));

  let position = await nextPosition(db, "vendors");
  for (const [code, name] of names) {
    await db
      .insertInto("vendors")
      .values({ code, name: name ?? code, icon_url: "", position: position++ })
      .onConflict((conflict) =>
        name === undefined ? conflict.doNothing() : conflict.column("code").doUpdateSet({ name }),
      )
      .execute();
  }
}

function toColumns(game: GameDraft, position: number) {
  return {
    name: game.name,
    names: JSON.stringify(game.names),
    game_type: game.gameType,
    sub_category: game.subCategory ?? null,
    vendor: game.vendor,
    provider: game.provider,
    icon_url: game.image ?? "",
    min_bet: game.minBet,
    lines: game.lines ?? null,
    return_ppm: game.returnPpm ?? null,
    position,
    is_hot: game.hot,
    is_new: game.isNew,
    has_trial: game.trial,
    under_maintenance: game.maintenance,
    enabled: game.enabled,
  };
}

/** Adds or replaces games, with their vendors and draws, under `lockCatalogue`. Returns their ids. */
export async function saveGames(tx: Tx, games: readonly GameToSave[]): Promise<string[]> {
  const { db, now } = tx;
  await saveVendors(db, games);
  let next = await nextPosition(db, "games");
  const placed = games.map((game) => ({
    game,
    key: { node_id: game.id ?? randomUUID(), code: game.code },
    columns: toColumns(game, game.position ?? next++),
  }));

  const replacement = Object.fromEntries(
    Object.keys(placed[0]?.columns ?? {}).map((column) => [column, sql.ref(`excluded.${column}`)]),
  );
  for (let from = 0; from < placed.length; from += ROWS_PER_INSERT) {
    const chunk = placed.slice(from, from + ROWS_PER_INSERT);
    await db
      .insertInto("games")
      .values(chunk.map(({ key, columns }) => ({ ...key, ...columns })))
      .onConflict((conflict) => conflict.column("node_id").doUpdateSet(replacement))
      .execute();
  }

  const starts_at = new Date(Math.floor(now.getTime() / DAY_MS) * DAY_MS);
  const schedules = placed.flatMap(({ game: { drawMinutes }, key: { node_id } }) =>
    drawMinutes === undefined ? [] : { node_id, starts_at, period_ms: drawMinutes * MINUTE_MS },
  );
  if (schedules.length > 0) {
    await db
      .insertInto("lotteries")
      .values(schedules)
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    await tx.state("lotteriesAdded", {});
  }
  await indexGames(db);
  return placed.map(({ key }) => key.node_id);
}
