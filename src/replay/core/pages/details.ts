import * as z from "zod/mini";
import { tierSchema } from "../../../protocol/agents/contract-terms";
import type { EventType } from "../../../protocol/events";
import { count } from "../../../protocol/fields";

const terms = { tiers: z.array(tierSchema).check(z.minLength(1)) };

const FIELDS = {
  "message.received": { content: z.string() },
  "wallet.changed": { remark: z.string(), game: z.string() },
  "withdrawal.updated": { remark: z.string() },
  "reward.updated": { title: z.string() },
  "contract.requested": terms,
  "contract.updated": terms,
  "salary.settled": { validBet: count, activeMembers: count },
};

/** What an event's `data` may tell the mock server's pages. The event itself does not carry it. */
export const DETAILS: Partial<Record<EventType, z.ZodMiniType<Details>>> = Object.fromEntries(
  Object.entries(FIELDS).map(([type, fields]) => [type, z.partial(z.object(fields))]),
);

export interface Details {
  readonly content?: string;
  readonly remark?: string;
  readonly game?: string;
  readonly title?: string;
  readonly tiers?: z.output<typeof terms.tiers>;
  readonly validBet?: number;
  readonly activeMembers?: number;
  /** The messages that a call has just read, and those that it deleted. */
  readonly read?: readonly string[];
  readonly deleted?: readonly string[];
}
