import * as z from "zod/mini";
import { id, text } from "../../protocol/fields";
import { amount } from "../../protocol/money/money";
import { reportOrder, reportPayment } from "../../protocol/providers/calls";

const method = z.custom((value) => typeof value === "function", "must be a function");
const optional = z.optional(method);
const sender = { send: method, find: method };

/** What a module's function must return. */
export const moduleSchema = z.strictObject({
  title: z.optional(text(60)),
  isAuthentic: optional,
  receive: optional,
  paymentUrl: optional,
  checkDeposit: optional,
  payouts: z.optional(z.object({ accepts: method, ...sender })),
  refunds: z.optional(z.object(sender)),
  gameUrl: optional,
  trialUrl: optional,
  replayUrl: optional,
  frameOrigins: z.optional(
    z.array(z.string().check(z.regex(/^https?:\/\/[\w.:*-]+$/, "must be an origin"))),
  ),
  listGames: optional,
  listTransactions: optional,
  checkIdentity: optional,
  jobs: z.optional(
    z.record(text(60), z.object({ everyMs: z.int().check(z.gte(15_000)), run: method })),
  ),
});

const orderReport = z.omit(reportOrder.request, { provider: true, id: true });

/** What each of a module's functions must answer with. */
export const ANSWERS = {
  page: z.url({ protocol: /^https?$/ }),
  payments: z.array(z.omit(reportPayment.request, { provider: true, depositId: true })),
  sent: orderReport,
  found: z.optional(orderReport),
  // An empty list would hide every game. Each game is checked as it is saved.
  games: z.array(z.looseObject({ code: z.string() })).check(z.minLength(1), z.maxLength(50_000)),
  transactions: z.array(
    z.object({
      transactionId: id,
      amount,
      playerId: z.catch(z.optional(id), undefined),
      note: z.catch(z.optional(text(400)), undefined),
    }),
  ),
  verdict: z.discriminatedUnion("status", [
    z.object({ status: z.enum(["approved", "pending", "review"]) }),
    z.object({ status: z.literal("rejected"), reason: text(200) }),
  ]),
  anything: z.unknown(),
};
