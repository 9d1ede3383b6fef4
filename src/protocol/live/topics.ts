import * as z from "zod/mini";
import { revisionsSchema } from "../content/revisions";
import { id, time } from "../fields";
import { amount } from "../money/money";
import { infoSchema } from "../public-settings";
import { serviceState } from "../service/status";
import { teamSchema } from "../agents/team-topic";

export const WINNER_LIMIT = 20;

export const winnerSchema = z.object({
  id,
  customerName: z.string(),
  nodeId: id,
  gameName: z.string(),
  /** By language code, where it differs from `gameName`. */
  gameNames: z.optional(z.record(z.string(), z.string())),
  iconUrl: z.string(),
  winAmount: amount,
  at: time,
});
export type Winner = z.output<typeof winnerSchema>;

/** Topics keep only their latest value. They are not logged. */
export const topicSchemas = {
  /**
   * For anyone: the 20 largest wins of the last 24 hours, with names masked. A win is a real,
   * settled round that returned more than its stake.
   */
  winners: z.object({ list: z.array(winnerSchema) }),
  /**
   * For anyone: the mode, the public settings, and whether the portal is closed. When an operator
   * edits some content, such as the catalogue, its number in `revisions` rises, and pages reload
   * the calls that show it.
   */
  status: z.object({
    mode: z.enum(["demo", "production"]),
    info: infoSchema,
    ...serviceState,
    revisions: z._default(revisionsSchema, {}),
  }),
  /**
   * For an agent: the team's size, today's figures, the real-time salary, and the newest 20 each of
   * bets, deposits and registrations.
   */
  team: teamSchema,
};

export type Topic = keyof typeof topicSchemas;
export type TopicData<T extends Topic> = z.output<(typeof topicSchemas)[T]>;

/** `version` is the database's time of the reading, in microseconds. */
export type TopicValue<T extends Topic> = TopicData<T> & { version: number };
