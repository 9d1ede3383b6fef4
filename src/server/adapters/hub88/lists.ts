import * as z from "zod/mini";
import type {
  BookedTransaction,
  GameType,
  Money,
  ProviderGame,
  SubCategory,
} from "../../providers/kit";
import { fromWire } from "./wire";

const lenient = <Schema extends z.ZodMiniType>(schema: Schema) =>
  z.catch(z.optional(schema), undefined);

/** The catalogue checks each game, so that one bad entry does not spoil the list. */
export const gameList = z.array(
  z.object({
    game_code: z.catch(z.string(), ""),
    name: z.catch(z.string(), ""),
    product: lenient(z.string()),
    category: lenient(z.string()),
    enabled: lenient(z.boolean()),
    demo_game_support: lenient(z.boolean()),
    url_thumb: lenient(z.string()),
    rtp: lenient(z.union([z.number(), z.string()])),
  }),
);

/** The first that matches a game's category. Anything else is a slot. */
const CATEGORIES: readonly [RegExp, GameType, SubCategory?][] = [
  [/live|game show/i, "LIVE"],
  [/\be-?sport/i, "ESPORTS"],
  [/^(?!.*virtual).*sport/i, "SPORTS"],
  [/fish|shoot/i, "FISH"],
  [/bingo|keno/i, "BINGO"],
  [/crash|instant|mini|plinko|mine/i, "MINI"],
  [/jackpot/i, "JACKPOT"],
  [/scratch/i, "RNG", "SCRATCH"],
  [/video poker/i, "RNG", "VIDEO_POKER"],
  [/table|blackjack|roulette|baccarat|poker|dice/i, "RNG", "TABLE"],
  [/arcade/i, "RNG", "ARCADE"],
];

/** Of several returns, as in "94.5-96.2", the highest: the edge must not be overrated. */
function returnPpmOf(rtp: number | string | undefined): number | undefined {
  const figures = String(rtp).match(/\d+([.,]\d+)?/g) ?? [];
  const highest = Math.max(0, ...figures.map((figure) => Number(figure.replace(",", "."))));
  const percent = highest <= 1 ? highest * 100 : highest;
  return percent === 0 ? undefined : Math.min(Math.round(percent * 10_000), 1_000_000);
}

export function toGame(game: z.output<typeof gameList>[number]): ProviderGame {
  const [, gameType = "RNG", subCategory] =
    CATEGORIES.find(([pattern]) => pattern.test(game.category ?? "")) ?? [];
  return {
    code: game.game_code,
    name: game.name,
    gameType,
    subCategory,
    vendor: game.product ?? "Hub88",
    image: game.url_thumb,
    returnPpm: returnPpmOf(game.rtp),
    trial: game.demo_game_support ?? gameType !== "LIVE",
    enabled: game.enabled ?? true,
  };
}

export const transactionList = z.array(
  z.object({
    transaction_uuid: z.string(),
    reference_transaction_uuid: z.nullish(z.string()),
    kind: z.string(),
    status: z.nullish(z.string()),
    transaction_status: z.nullish(z.string()),
    amount: z.nullish(z.int()),
    user: z.nullish(z.string()),
    round: z.nullish(z.string()),
  }),
);

/**
 * A win or a rollback that Hub88 gave up repeating is still owed. A bet that it gave up on is not.
 * Rollbacks come last, and so stand over what they undo.
 */
export function toBooked(
  list: z.output<typeof transactionList>,
  money: Money,
): BookedTransaction[] {
  const rows = list.map((row) => {
    const status = row.transaction_status ?? row.status ?? "TS_SUCCESS";
    const stands =
      status === "TS_SUCCESS" || (row.kind !== "TK_BET" && status.startsWith("TS_RETRY"));
    const note = [row.kind, status, row.round].filter(Boolean).join(" ");
    return { ...row, stands, facts: { playerId: row.user ?? undefined, note } };
  });

  const moves = rows
    .filter(({ kind }) => kind === "TK_BET" || kind === "TK_WIN")
    .map(({ transaction_uuid: transactionId, stands, amount, facts }) => ({
      transactionId,
      amount: stands ? fromWire(amount ?? 0, money).amount : 0,
      ...facts,
    }));
  const undone = rows.flatMap(
    ({ kind, stands, reference_transaction_uuid: transactionId, facts }) =>
      kind === "TK_ROLLBACK" && stands && transactionId
        ? { transactionId, amount: 0, ...facts }
        : [],
  );
  return [...moves, ...undone];
}
