import { createHmac, randomBytes } from "node:crypto";
import type { HeldDraw } from "../../../../protocol/lottery/calls";
import { areaOf, drawNumbers } from "../../../../protocol/lottery/areas";
import { readPage } from "../../../db/paging";
import type { Db } from "../../../db/schema";
import { staleHint } from "../../../cluster/stale-hint";
import type { Services } from "../../../services";
import { sha256 } from "../../../tokens";
import type { Paging } from "../../catalogue";

const KEEP_UNPLAYED_MS = 7 * 24 * 60 * 60 * 1000;

export interface Schedule {
  readonly nodeId: string;
  readonly vassalage: string;
  readonly startsAt: Date;
  readonly periodMs: number;
}

/** The number of the first draw after `now`. */
export function nextNumero({ startsAt, periodMs }: Schedule, now: Date): number {
  return Math.floor((now.getTime() - startsAt.getTime()) / periodMs) + 1;
}

/** Fixes each draw's seed, and so its numbers. A draw that has one already keeps it. */
export async function commitDraws(
  db: Db,
  draws: readonly (Schedule & { readonly numero: number })[],
): Promise<void> {
  if (draws.length === 0) return;
  const rows = draws.map(({ nodeId, vassalage, startsAt, periodMs, numero }) => {
    const seed = randomBytes(32).toString("hex");
    const hmacOf = (text: string): string => createHmac("sha256", seed).update(text).digest("hex");
    return {
      node_id: nodeId,
      numero,
      draws_at: new Date(startsAt.getTime() + numero * periodMs),
      seed,
      numbers: JSON.stringify(drawNumbers(areaOf(vassalage), hmacOf)),
    };
  });
  await db
    .insertInto("lottery_draws")
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Holds every draw that is due. It waits for any sale on one, and no later sale gets through. */
export async function holdDueDraws({ db, wakeups }: Services, now: Date): Promise<void> {
  const due = db
    .selectFrom("lottery_draws")
    .select("id")
    .where("held", "=", false)
    .where("draws_at", "<=", now)
    .orderBy("id")
    .forUpdate();
  const held = await db
    .updateTable("lottery_draws")
    .set({ held: true })
    .where("id", "in", due)
    .returning("id")
    .execute();
  if (held.length > 0) wakeups.send(new Set([staleHint("draws")]));
}

export async function nextDrawAt(db: Db): Promise<Date | null> {
  const { at } = await db
    .selectFrom("lottery_draws")
    .select((select) => select.fn.min<Date | null>("draws_at").as("at"))
    .where("held", "=", false)
    .executeTakeFirstOrThrow();
  return at;
}

/** Gives each lottery its next draw. Those that fell in a downtime sold nothing, and are skipped. */
export async function openNextDraws(db: Db, now: Date): Promise<void> {
  const schedules = await db
    .selectFrom("lotteries")
    .innerJoin("games", "games.node_id", "lotteries.node_id")
    .select((select) => [
      "games.node_id as nodeId",
      "vendor as vassalage",
      "starts_at as startsAt",
      "period_ms as periodMs",
      select
        .selectFrom("lottery_draws")
        .select((draws) => draws.fn.max("numero").as("numero"))
        .whereRef("lottery_draws.node_id", "=", "lotteries.node_id")
        .as("latest"),
    ])
    .orderBy("games.node_id")
    .execute();

  const missing = schedules
    .map((schedule) => ({ ...schedule, numero: nextNumero(schedule, now) }))
    .filter(({ numero, latest }) => latest === null || latest < numero);
  await commitDraws(db, missing);
}

export async function forgetUnplayedDraws(db: Db, now: Date): Promise<void> {
  await db
    .deleteFrom("lottery_draws")
    .where("draws_at", "<", new Date(now.getTime() - KEEP_UNPLAYED_MS))
    .where((where) => {
      const tickets = where
        .selectFrom("lottery_tickets")
        .select("id")
        .whereRef("draw_id", "=", "lottery_draws.id");
      return where.not(where.exists(tickets));
    })
    .execute();
}

interface DrawRow {
  readonly numero: number;
  readonly draws_at: Date;
  readonly seed: string;
}

export function commitmentOf({ numero, draws_at, seed }: DrawRow) {
  return { numero, drawsAt: draws_at.toISOString(), seedHash: sha256(seed) };
}

/** Gives the seed away, so it is only for a draw that was held. */
export function reveal(gameCode: string, draw: DrawRow & { numbers: string[] }): HeldDraw {
  return { ...commitmentOf(draw), gameCode, seed: draw.seed, numbers: draw.numbers };
}

export async function pageOfResults(db: Db, nodeIds: readonly string[], paging: Paging) {
  if (nodeIds.length === 0) return { content: [], totalPages: 0 };
  const results = db
    .selectFrom("lottery_draws")
    .innerJoin("games", "games.node_id", "lottery_draws.node_id")
    .select(["code", "numero", "draws_at", "seed", "numbers"])
    .where("lottery_draws.node_id", "in", nodeIds)
    .where("held", "=", true)
    .orderBy("draws_at", "desc")
    .orderBy("id");
  const { rows, totalPages } = await readPage(results, paging);
  return { content: rows.map((row) => reveal(row.code, row)), totalPages };
}
