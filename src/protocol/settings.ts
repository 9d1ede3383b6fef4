import * as z from "zod/mini";
import { flag } from "./accounts/public-settings";
import {
  fieldName,
  fieldRuleSchema,
  REGISTER_FIELDS,
  type RegisterRules,
} from "./accounts/register-fields";
import { ACCOUNT_SETTINGS } from "./accounts/settings";
import { AGENT_SETTINGS } from "./agents/settings";
import { CASHIER_SETTINGS } from "./cashier/settings";
import { COMMUNITY_SETTINGS } from "./community/settings";
import { GAME_SETTINGS } from "./games/settings";
import { moduleName } from "./modules";
import { PROTECTION_SETTINGS } from "./protection/settings";
import { PUBLIC_SETTINGS } from "./public-settings";
import { REWARD_SETTINGS } from "./rewards/settings";
import type { MemberRole } from "./roles";
import { SERVICE_SETTINGS } from "./service/settings";
import { partOf } from "./setting";
import { SHIELD_SETTINGS } from "./shields/settings";

/** What an operator can change while the server runs. A section's form has them in this order. */
export const SETTINGS = {
  ...ACCOUNT_SETTINGS,
  ...PUBLIC_SETTINGS,
  ...AGENT_SETTINGS,
  ...CASHIER_SETTINGS,
  ...COMMUNITY_SETTINGS,
  ...GAME_SETTINGS,
  ...PROTECTION_SETTINGS,
  ...REWARD_SETTINGS,
  ...SERVICE_SETTINGS,
  ...SHIELD_SETTINGS,
};

export const settingsSchema = z.strictObject(partOf(SETTINGS, "schema"));
export type Settings = z.output<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = partOf(SETTINGS, "initial");

/** A change may name just the flags and the parts of rules that it is about. */
export const settingsChangeSchema = z.extend(z.partial(settingsSchema), {
  whitelabel: z.optional(z.partialRecord(flag, z.boolean())),
  register: z.optional(z.partialRecord(fieldName, z.partial(fieldRuleSchema))),
  modules: z.optional(z.partialRecord(moduleName, z.boolean())),
});
export type SettingsChange = z.output<typeof settingsChangeSchema>;

/** Flags and field rules are merged. Any other setting is replaced whole. */
export function withChange(before: Settings, change: SettingsChange): Settings {
  const rules = REGISTER_FIELDS.map((name) => [
    name,
    { ...before.register[name], ...change.register?.[name] },
  ]);
  return {
    ...before,
    ...change,
    whitelabel: { ...before.whitelabel, ...change.whitelabel },
    modules: { ...before.modules, ...change.modules },
    register: Object.fromEntries(rules) as RegisterRules,
  };
}

export function roleOf(type: number, { agentTypes, trialTypes, whitelabel }: Settings): MemberRole {
  if (trialTypes.includes(type)) return "trial";
  return whitelabel.AGENTPOLICY3 && agentTypes.includes(type) ? "agent" : "member";
}
