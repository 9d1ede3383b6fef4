import * as z from "zod/mini";
import { MAX_FIELD_LENGTH } from "../accounts/register-fields";
import { defineCall, nothing } from "../call";
import { text } from "../fields";
import { ANYONE } from "../roles";

/**
 * Counts a visit by an agent's link: a browser opening a link whose code it does not already hold.
 * Only a daily count is stored, and a campaign counts at most 1,000 in five minutes. The answer is
 * the same for any code.
 */
export const countVisit = defineCall({
  method: "POST",
  path: "/wps/v2/team/visits",
  access: ANYONE,
  passive: true,
  rateLimit: 20,
  request: z.object({ code: text(MAX_FIELD_LENGTH) }),
  response: nothing,
});
