import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { time } from "../fields";
import { ANYONE } from "../roles";

/** Business time, by which periods end and lotteries are drawn. A demo can move it forward. */
export const getServerTime = defineCall({
  method: "GET",
  path: "/wps/v2/time",
  access: ANYONE,
  staleOn: ["clock"],
  request: nothing,
  response: z.object({ now: time }),
});
