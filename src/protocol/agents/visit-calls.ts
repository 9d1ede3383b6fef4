import * as z from "zod/mini";
import { MAX_FIELD_LENGTH } from "../accounts/register-fields";
import { defineCall, nothing } from "../call";
import { text } from "../fields";
import { ANYONE } from "../roles";

/** Counts one visit by an agent's link. It answers alike for any code. */
export const countVisit = defineCall({
  method: "POST",
  path: "/wps/v2/team/visits",
  access: ANYONE,
  passive: true,
  rateLimit: 20,
  request: z.object({ code: text(MAX_FIELD_LENGTH) }),
  response: nothing,
});
