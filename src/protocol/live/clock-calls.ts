import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { time } from "../fields";
import { ANYONE } from "../roles";

/**
 * Gives business time, by which periods end and lotteries are drawn. Every countdown in the page
 * follows it, through `useServerClock`.
 */
export const getServerTime = defineCall({
  method: "GET",
  path: "/wps/v2/time",
  access: ANYONE,
  staleOn: ["clock"],
  request: nothing,
  response: z.object({ now: time }),
});
