import * as z from "zod/mini";
import { defineCall } from "../call";
import { CONTRACT_EVENTS } from "../events";
import {
  MAX_TIERS,
  periodLength,
  teamFiguresSchema,
  termsFields,
  tierSchema,
} from "./contract-terms";
import { count, id, paging, text, time } from "../fields";
import { contractKind, type ContractKind, contractSchema } from "../live/member-state";
import { positiveAmount } from "../money/money";
import { AGENTS, OPERATOR, REAL_ACCOUNTS } from "../roles";

export const MAX_OFFERS_AT_ONCE = 100;
export const OFFER_DAYS = 7;

const { status } = contractSchema.shape;
/** A team member as an upline sees them. A name that is a phone number is masked. */
export const namedMember = z.object({ id, name: z.string() });
export type NamedMember = z.output<typeof namedMember>;

const contractDetail = z.extend(contractSchema, {
  ...termsFields,
  /** Null for the house. */
  upline: z.nullable(z.string()),
  downline: namedMember,
  createdAt: time,
  /** When an unanswered offer lapses. */
  expiresAt: time,
  /** It earns for the periods from `startsAt` up to `endsAt`. */
  startsAt: z.nullable(time),
  endsAt: z.nullable(time),
});
export type ContractDetail = z.output<typeof contractDetail>;

const offerRequest = z
  .object({
    /** Give either this or `downlineIds`. */
    downlineId: z.optional(id),
    /** Sends one offer to several. If any of them cannot have it, none gets it. */
    downlineIds: z.optional(z.array(id).check(z.minLength(1), z.maxLength(MAX_OFFERS_AT_ONCE))),
    kind: contractKind,
    tiers: z.array(tierSchema).check(z.minLength(1), z.maxLength(MAX_TIERS)),
    /** Only the house chooses `period` and `singleBet`. Everyone below inherits them. */
    period: z.optional(periodLength),
    singleBet: z.optional(z.nullable(positiveAmount)),
  })
  .check(
    z.refine(
      ({ downlineId, downlineIds }) => (downlineId === undefined) !== (downlineIds === undefined),
      "must have either downlineId or downlineIds",
    ),
  );
export type Offer = z.output<typeof offerRequest>;

const offering = {
  method: "POST",
  feature: "AGENTPOLICY3",
  request: offerRequest,
  /** `id` is the first of `ids`. */
  response: z.object({ id, ids: z.array(id) }),
} as const;

/**
 * Offers a contract to a direct downline. The caller must hold a contract of that kind.
 *
 * Each tier must raise a threshold of the tier before it and lower none, and its rate is at most
 * what the caller earns at those thresholds. A downline can have one open offer of each kind, which
 * lapses after 7 days.
 */
export const offerContract = defineCall({
  ...offering,
  path: "/wps/v2/contracts",
  access: AGENTS,
  rateLimit: 120,
});

/**
 * Offers a contract from the house to an account that has no upline. The house also chooses a
 * dividend's `period`, monthly by default, and `singleBet`, the most of one stake that counts
 * toward a salary and its thresholds.
 */
export const offerHouseContract = defineCall({
  ...offering,
  path: "/ops/contracts",
  access: OPERATOR,
  permission: "moveMoney",
});

const changing = { request: z.object({ id }), response: z.object({ status }) };

/** Withdraws an offer that the caller made. */
export const withdrawOffer = defineCall({
  method: "POST",
  path: "/wps/v2/contracts/:id/withdraw",
  access: AGENTS,
  ...changing,
});

/** Withdraws any offer, or terminates any contract. */
export const endContract = defineCall({
  method: "POST",
  path: "/ops/contracts/:id/end",
  access: OPERATOR,
  permission: "moveMoney",
  ...changing,
});

/** The downline accepts or rejects. Either side terminates. */
const processCall = (name: string) =>
  defineCall({
    method: "POST",
    path: `/wps/relay/${name}`,
    access: REAL_ACCOUNTS,
    feature: "AGENTPOLICY3",
    changes: ["queues"],
    request: z.object({
      contractId: id,
      action: z.enum(["accept", "reject", "terminate"]),
      terminateDownlines: z._default(z.boolean(), false),
    }),
    response: z.object({ status }),
  });

/**
 * Accepts, rejects or terminates a real-time salary contract. The downline accepts or rejects, and
 * either side can terminate.
 *
 * An accepted contract earns from the next period. One that is replaced or terminated finishes its
 * current period. Terminating also ends the contracts below it.
 *
 * If the new terms no longer cover a downline's contract, accepting is refused with
 * `downlines_not_covered` and their names, unless `terminateDownlines` is true. Open offers that
 * are no longer covered are withdrawn.
 */
export const processRealtime = processCall("MCSFE_processRealTimeSalaryContract");
/**
 * Accepts, rejects or terminates an hourly salary contract, by the rules of
 * `MCSFE_processRealTimeSalaryContract`.
 */
export const processHourly = processCall("MCS2_processContractHourSalary");
/**
 * Accepts, rejects or terminates a daily salary contract, by the rules of
 * `MCSFE_processRealTimeSalaryContract`.
 */
export const processDaily = processCall("MCS2_processDailySalContract");
/**
 * Accepts, rejects or terminates a dividend contract, by the rules of
 * `MCSFE_processRealTimeSalaryContract`.
 *
 * A dividend with a new period starts at its first boundary after the old one has finished. The
 * days between earn no dividend.
 */
export const processDividend = processCall("MCS2_processDividendReq");

export const PROCESS_CALLS: Record<ContractKind, typeof processRealtime> = {
  realtime: processRealtime,
  hourly: processHourly,
  daily: processDaily,
  dividend: processDividend,
};

/** The `value` of a `downlines_not_covered` refusal. */
export const uncoveredSchema = z.object({ downlines: z.array(namedMember) });

export const contractFilters = {
  /** `open` is offered or held, and `closed` is all the rest. */
  state: z.optional(z.enum(["open", "closed"])),
  kind: z.optional(contractKind),
  ...paging(10, 100),
};
export const contractPage = z.object({ content: z.array(contractDetail), totalPages: count });

/** Lists the caller's contracts and offers, past ones included. */
export const listContracts = defineCall({
  method: "GET",
  path: "/wps/v2/contracts",
  access: REAL_ACCOUNTS,
  feature: "AGENTPOLICY3",
  staleOn: CONTRACT_EVENTS,
  request: z.object({
    /** `own` are contracts with the caller's upline, and `sent` those with their downlines. */
    side: z._default(z.enum(["own", "sent"]), "own"),
    ...contractFilters,
  }),
  response: contractPage,
});

/** Gives what each downline's team did in the last whole period, for previewing an offer. */
export const getLastPeriod = defineCall({
  method: "GET",
  path: "/wps/v2/team/last-period",
  heavy: true,
  access: AGENTS,
  /** `downlineIds` are separated by commas. */
  request: z.object({ kind: contractKind, downlineIds: text(MAX_OFFERS_AT_ONCE * 37) }),
  response: z.object({
    periodStart: time,
    periodEnd: time,
    teams: z.array(z.extend(teamFiguresSchema, namedMember.shape)),
  }),
});
