import * as z from "zod/mini";
import { accountChanges, accountSettings, DEFAULT_ACCOUNT_SETTINGS } from "./accounts/settings";
import { AGENT_DEFAULTS, agentSettings } from "./agents/settings";
import { BRAND_DEFAULTS, brandSettings } from "./service/brand-settings";
import { COMMUNITY_DEFAULTS, communitySettings } from "./community/settings";
import { currencyCode, currencyDecimals } from "./money/currency";
import { text } from "./fields";
import { languageCode } from "./language/languages";
import { ALL_MODULES, moduleName, modulesSchema } from "./modules";
import { positiveAmount } from "./money/money";
import { MONEY_DEFAULTS, moneySettings } from "./cashier/settings";
import { REGISTER_FIELDS, type RegisterRules } from "./accounts/register-fields";
import { REWARD_DEFAULTS, rewardSettings } from "./rewards/settings";
import type { MemberRole } from "./roles";
import { DEFAULT_SERVICE_SETTINGS, serviceSettings } from "./service/settings";
import { NO_SERVICE_INFO } from "./service/status";

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const memberType = z.int().check(z.gte(0), z.lte(999));
const memberTypes = z.array(memberType).check(z.maxLength(20));

/** What an operator can change while the server runs. */
export const settingsSchema = z.strictObject({
  ...accountSettings,
  ...agentSettings,
  ...communitySettings,
  ...moneySettings,
  ...rewardSettings,
  brand: text(40),
  ...brandSettings,
  currency: currencyCode.check(
    z.refine((code) => Intl.supportedValuesOf("currency").includes(code), "is not a currency"),
  ),
  /** Follows from `currency`, and cannot be set. */
  currencyDecimals,
  timeZone: text(64).check(z.refine(isTimeZone, "must be an IANA time zone")),
  languages: z.array(languageCode).check(z.minLength(1), z.maxLength(32)),
  copyrightYear: z.int().check(z.gte(1990), z.lte(9999)),
  agentTypes: memberTypes,
  trialTypes: memberTypes,
  minDeposit: positiveAmount,
  maxDeposit: positiveAmount,
  modules: modulesSchema,
  botCheck: z.boolean(),
  rateLimit: z.boolean(),
  ...serviceSettings,
});
export type Settings = z.output<typeof settingsSchema>;

export const settingsChangeSchema = z.extend(z.partial(settingsSchema), {
  ...accountChanges,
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

export const DEFAULT_SETTINGS: Settings = {
  ...DEFAULT_ACCOUNT_SETTINGS,
  ...AGENT_DEFAULTS,
  ...COMMUNITY_DEFAULTS,
  ...MONEY_DEFAULTS,
  ...REWARD_DEFAULTS,
  brand: "Riverboat",
  ...BRAND_DEFAULTS,
  currency: "PHP",
  currencyDecimals: 2,
  timeZone: "Asia/Manila",
  languages: ["EN", "TY", "TH"],
  copyrightYear: 2025,
  agentTypes: [1, 2, 41, 42],
  trialTypes: [4],
  minDeposit: 100_00,
  maxDeposit: 50_000_00,
  modules: ALL_MODULES,
  botCheck: true,
  rateLimit: true,
  ...DEFAULT_SERVICE_SETTINGS,
};

/** The settings that every page is told, as the `status` topic's `info`. */
export function publicSettings(settings: Settings) {
  const { brand, currency, timeZone, languages, copyrightYear, whitelabel, register } = settings;
  return {
    brand,
    logo: settings.logo,
    accentColour: settings.accentColour,
    surfaceColour: settings.surfaceColour,
    currency,
    currencyDecimals: settings.currencyDecimals,
    timeZone,
    languages,
    copyrightYear,
    whitelabel,
    register,
    modules: settings.modules,
    wagering: settings.wagering,
    ...NO_SERVICE_INFO,
  };
}

export function roleOf(type: number, { agentTypes, trialTypes, whitelabel }: Settings): MemberRole {
  if (trialTypes.includes(type)) return "trial";
  return whitelabel.AGENTPOLICY3 && agentTypes.includes(type) ? "agent" : "member";
}
