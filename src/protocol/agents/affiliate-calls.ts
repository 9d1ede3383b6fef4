import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, optionalText, paging, text, time } from "../fields";
import { OPERATOR, REAL_ACCOUNTS } from "../roles";

export const MAX_PLAN_LENGTH = 500;

const status = z.enum(["pending", "approved", "rejected"]);
const application = z.object({
  id,
  /** How the applicant means to find players. */
  plan: z.string(),
  status,
  reason: z.nullable(z.string()),
  createdAt: time,
});
export type Application = z.output<typeof application>;

/** Applies to become an agent. A demo with `DEMO_ACTIVITY` on approves it automatically. */
export const applyAsAgent = defineCall({
  method: "POST",
  path: "/wps/v2/agent/application",
  access: REAL_ACCOUNTS,
  feature: "AGENTPOLICY3",
  rateLimit: 10,
  changes: ["queues"],
  request: z.object({ plan: text(MAX_PLAN_LENGTH) }),
  response: z.object({ id }),
});

/** Gives the caller's newest application to become an agent. */
export const getApplication = defineCall({
  method: "GET",
  path: "/wps/v2/agent/application",
  access: REAL_ACCOUNTS,
  feature: "AGENTPOLICY3",
  staleOn: ["message.received"],
  request: nothing,
  response: z.object({ application: z.nullable(application) }),
});

/** Lists the applications to become an agent that await an answer, oldest first. */
export const listApplications = defineCall({
  method: "GET",
  path: "/ops/agent-applications",
  access: OPERATOR,
  permission: "readMembers",
  staleOn: ["queues"],
  request: z.object(paging(20, 100)),
  response: z.object({
    content: z.array(z.extend(application, { memberId: id, username: z.string() })),
    totalPages: count,
  }),
});

/** Approves or rejects an application to become an agent. */
export const decideApplication = defineCall({
  method: "POST",
  path: "/ops/agent-applications/:id/:decision",
  access: OPERATOR,
  permission: "moveMoney",
  request: z.object({ id, decision: z.enum(["approve", "reject"]), reason: optionalText(200) }),
  response: z.object({ status }),
});
