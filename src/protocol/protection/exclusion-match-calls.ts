import * as z from "zod/mini";
import { defineCall } from "../call";
import { count, id, paging, text, time } from "../fields";
import { OPERATOR } from "../roles";

const GROUNDS = [
  "mobile",
  "email",
  "payoutAccount",
  "idNumber",
  "nameAndBirthday",
  "created",
  "funded",
] as const;
const grounds = z.array(z.enum(GROUNDS)).check(z.maxLength(GROUNDS.length));

const FINDINGS = ["same", "different"] as const;
export const MATCH_STATUSES = ["waiting", ...FINDINGS] as const;
const status = z.enum(MATCH_STATUSES);

const person = z.object({
  id,
  username: z.string(),
  payeeName: z.nullable(z.string()),
  birthday: z.nullable(z.string()),
});

const match = z.object({ member: person, excluded: person, until: time, grounds, status });
export type Match = z.output<typeof match>;

/** Lists the accounts that may belong to the same person as an excluded one. */
export const listMatches = defineCall({
  method: "GET",
  path: "/ops/exclusion-matches",
  access: OPERATOR,
  permission: "readMembers",
  personal: true,
  staleOn: ["queues"],
  request: z.object({ status: z._default(status, "waiting"), ...paging(20, 100) }),
  response: z.object({ content: z.array(match), totalPages: count }),
});

/**
 * Records whether a matched account belongs to the excluded person. `different` frees it until the
 * two share something new, and `same` keeps it stopped until the exclusion ends. A finding can be
 * changed later.
 *
 * `grounds` are those that the operator saw. If the accounts share more by now, the call is
 * refused.
 */
export const decideMatch = defineCall({
  method: "POST",
  path: "/ops/exclusion-matches/:id",
  access: OPERATOR,
  permission: "helpMembers",
  request: z.object({ id, excludedId: id, grounds, finding: z.enum(FINDINGS), reason: text(200) }),
  response: z.object({ id }),
});
