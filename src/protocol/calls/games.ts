import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id, paging, text } from "../fields";
import { ANYONE, REAL_ACCOUNTS } from "../roles";

const gameSchema = z.object({
  nodeId: id,
  gameCode: z.string(),
  gameName: z.string(),
  iconUrl: z.string(),
  vassalage: z.string(),
  gameType: z.string(),
  isHot: z.literal([0, 1]),
});
export type Game = z.output<typeof gameSchema>;

const filter = z.optional(text(64));

export const getGames = defineCall({
  method: "GET",
  path: "/wps/relay/GCSGAME_gameList",
  access: ANYONE,
  request: z.object({ gameType: filter, vassalage: filter, ...paging(42, 999) }),
  response: z.object({ games: z.array(gameSchema), totalPages: count }),
});

export const launchGame = defineCall({
  method: "POST",
  path: "/wps/game/launchGame",
  access: REAL_ACCOUNTS,
  rateLimit: 300,
  request: z.object({ nodeId: id }),
  response: z.object({ url: z.string(), gameToken: z.string() }),
});
