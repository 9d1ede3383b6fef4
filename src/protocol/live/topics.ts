import * as z from "zod/mini";
import { whitelabelSchema } from "../accounts/settings";
import { brandInfo } from "../service/brand-settings";
import { revisionsSchema } from "../content/revisions";
import { currencyCode, currencyDecimals } from "../money/currency";
import { count, id, time } from "../fields";
import { languageCode } from "../language/languages";
import { ALL_MODULES, modulesSchema } from "../modules";
import { amount } from "../money/money";
import { wageringRules } from "../rewards/prizes";
import { registerRulesSchema } from "../accounts/register-fields";
import { REWARD_DEFAULTS } from "../rewards/settings";
import { serviceInfo, serviceState } from "../service/status";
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
  winners: z.object({ list: z.array(winnerSchema) }),
  status: z.object({
    mode: z.enum(["demo", "production"]),
    info: z.object({
      whitelabel: whitelabelSchema,
      register: registerRulesSchema,
      modules: z._default(modulesSchema, ALL_MODULES),
      wagering: z._default(wageringRules, REWARD_DEFAULTS.wagering),
      brand: z.string(),
      ...brandInfo,
      currency: currencyCode,
      currencyDecimals,
      timeZone: z.string(),
      languages: z.array(languageCode),
      copyrightYear: count,
      ...serviceInfo,
    }),
    ...serviceState,
    revisions: z._default(revisionsSchema, {}),
  }),
  team: teamSchema,
};

export type Topic = keyof typeof topicSchemas;
export type TopicData<T extends Topic> = z.output<(typeof topicSchemas)[T]>;

/** `version` is the database's time of the reading, in microseconds. */
export type TopicValue<T extends Topic> = TopicData<T> & { version: number };
