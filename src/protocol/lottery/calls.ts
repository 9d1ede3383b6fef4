import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id, paging, time } from "../fields";
import { readerLanguage as language } from "../language/languages";
import { lottoArea, prizeMode } from "./areas";
import { MAX_TICKET_STAKE, play, prizeSchema } from "./prizes";
import { amount } from "../money/money";
import { ANYONE, REAL_ACCOUNTS, SIGNED_IN } from "../roles";

/** Sales end this long before a draw, which also covers nodes whose clocks differ. */
export const SALES_CLOSE_MS = 5_000;

const numero = count.check(z.lte(2 ** 31 - 1));
const numbers = z.array(z.string());

/** A draw that is yet to be held. Its seed is secret, but the hash binds the server to it. */
const openDraw = z.object({ numero, drawsAt: time, seedHash: z.string() });

const heldDraw = z.extend(openDraw, { gameCode: id, seed: z.string(), numbers });
export type HeldDraw = z.output<typeof heldDraw>;

const room = z.object({
  nodeId: id,
  gameCode: id,
  gameName: z.string(),
  iconUrl: z.string(),
  vassalage: z.string(),
  vendorName: z.string(),
  minBet: amount,
  periodMs: count,
  next: openDraw,
  last: z.nullable(heldDraw),
});
/** One lottery, with its next draw and its last. */
export type Room = z.output<typeof room>;

/** `now` is the server's business time, which every countdown runs on. */
const rooms = z.object({ list: z.array(room), now: time });
export type Rooms = z.output<typeof rooms>;

/** Lists the lotteries, each with its next draw and its last result. */
export const getRooms = defineCall({
  method: "GET",
  path: "/wps/relay/GLS2_roomList",
  access: ANYONE,
  content: "catalogue",
  staleOn: ["draws"],
  request: z.object({ language, gameType: z.optional(id), vassalage: z.optional(id) }),
  response: rooms,
});

/** Lists the lotteries that can be played in a prize mode. */
export const getLotteryMenu = defineCall({
  method: "GET",
  path: "/lgw/games/game_menus",
  access: SIGNED_IN,
  content: "catalogue",
  staleOn: ["draws"],
  request: z.object({ language, prizeMode: z.optional(prizeMode) }),
  response: rooms,
});

/** Lists the lotteries of `/vnLottery`. */
export const getVnMenu = defineCall({
  method: "GET",
  path: "/lgw/vn/games/game_menu",
  access: SIGNED_IN,
  content: "catalogue",
  staleOn: ["draws"],
  request: z.object({ language }),
  response: rooms,
});

/** Lists the lotteries of an area that the member has launched, latest first. */
export const getRecentLotteries = defineCall({
  method: "GET",
  path: "/lgw/vn/games/game_menu/recent",
  access: SIGNED_IN,
  staleOn: ["games"],
  request: z.object({ language, lottoArea: z._default(lottoArea, "VN") }),
  response: z.object({
    list: z.array(z.pick(room, { nodeId: true, gameCode: true, gameName: true })),
  }),
});

const ofLottery = z.object({ gameCode: z.optional(id), ...paging(10, 100) });

const results = {
  method: "GET",
  access: SIGNED_IN,
  request: ofLottery,
  response: z.object({ content: z.array(heldDraw), totalPages: count }),
} as const;

/** Lists the past draws of a lottery of `/vnLottery`. */
export const getVnResults = defineCall({
  ...results,
  path: "/lgw/vn/numeros/opened/game",
  staleOn: ["draws"],
});
/** Lists the past draws of a lottery of `/lottery` or `/seaLottery`. */
export const getResults = defineCall({
  ...results,
  path: "/lotto/lgw/games/opened/numero",
  staleOn: ["draws"],
});

const bet = z.object({
  numero,
  play,
  pick: z.string().check(z.regex(/^\d{1,3}$/, "must be 1 to 3 digits")),
  prizeMode,
  stake: z.int().check(z.gte(1), z.lte(MAX_TICKET_STAKE)),
});

const ticket = z.extend(bet, {
  id,
  gameCode: id,
  drawsAt: time,
  prizes: z.array(prizeSchema),
  /** `payout` and `numbers` are null until the ticket is settled. */
  payout: z.nullable(amount),
  numbers: z.nullable(numbers),
});
export type Ticket = z.output<typeof ticket>;

/**
 * Buys a lottery ticket, which is one round with its prizes fixed at the sale. `gameToken` comes
 * from the lottery's launch.
 *
 * Only the next draw is on sale, until 5 seconds before it, and any other `numero` gets
 * `draw_closed`. Draws that would have opened while the server was down are skipped.
 */
export const buyTicket = defineCall({
  method: "POST",
  path: "/wps/v2/lottery/tickets",
  access: REAL_ACCOUNTS,
  keyed: true,
  rateLimit: 300,
  request: z.extend(bet, { gameToken: id }),
  response: ticket,
});

/**
 * Lists the member's lottery tickets, and first settles any whose draw has been held. A job settles
 * the rest, also after downtime.
 */
export const getTickets = defineCall({
  method: "GET",
  path: "/wps/v2/lottery/tickets",
  access: SIGNED_IN,
  staleOn: ["wallet.changed", "play", "draws"],
  request: ofLottery,
  response: z.object({ content: z.array(ticket), totalPages: count }),
});
