import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, queryInt } from "../fields";
import { AGENTS, ANYONE } from "../roles";
import { topicSchemas, WINNER_LIMIT } from "./topics";

const version = { version: count };

/** Gives the `status` topic, with the caller's address as `location.ip`. */
export const getStatus = defineCall({
  method: "GET",
  path: "/wps/system/status",
  access: ANYONE,
  request: nothing,
  response: z.extend(topicSchemas.status, version),
});

/** Gives the `winners` topic. */
export const getWinners = defineCall({
  method: "GET",
  path: "/wps/relay/GCSGAME_getRankList",
  access: ANYONE,
  request: z.object({ limit: z._default(queryInt(1, WINNER_LIMIT), WINNER_LIMIT) }),
  response: z.extend(topicSchemas.winners, version),
});

/** Gives the `team` topic. */
export const getTeam = defineCall({
  method: "GET",
  path: "/wps/v2/team/live",
  access: AGENTS,
  request: nothing,
  response: z.extend(topicSchemas.team, version),
});

/** The call that reads each topic. Whoever may make the call also gets the topic by socket. */
export const topicCalls = { status: getStatus, winners: getWinners, team: getTeam };
