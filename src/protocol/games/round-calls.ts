import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id } from "../fields";
import { total } from "../report";
import { REAL_ACCOUNTS } from "../roles";

/** The member's rounds of one game that have a stake and no result yet. */
export const getOpenRounds = defineCall({
  method: "GET",
  path: "/wps/v2/rounds/open",
  access: REAL_ACCOUNTS,
  staleOn: ["wallet.changed", "play"],
  unkept: true,
  request: z.object({ nodeId: id }),
  response: z.object({ rounds: count, stake: total }),
});
