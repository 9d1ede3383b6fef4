import { agentSettings } from "../../protocol/agents/settings";
import { type Settings, settingsSchema } from "../../protocol/settings";

export type Names = readonly (keyof Settings)[];

const namesIn = (shape: Partial<Record<keyof Settings, unknown>>) => Object.keys(shape) as Names;

// prettier-ignore
export const RATE_SECTIONS = {
  wagering: ["wagering"],
  vip: ["vipRanks", "bonusWageringTimes", "bonusClaimDays"],
  rebate: [
    "rebateRatePpm", "minRebate", "rebateDays", "cashbackRatePpm", "cashbackPeriod", "maxCashback",
  ],
  tickets: ["ticketOdds"],
  points: ["betPerPoint", "pointValue", "minConvertPoints"],
} satisfies Record<string, Names>;

// prettier-ignore
const NAMED_SECTIONS = {
  brand: ["brand", "copyrightYear", "logo", "accentColour", "surfaceColour"],
  region: ["currency", "timeZone", "languages", "countries"],
  features: ["modules", "whitelabel"],
  registration: ["minimumAge", "codeMinutes", "register"],
  security: ["passwordDays", "idleMinutes", "verifyNewAddress", "botCheck", "rateLimit", "firebase"],
  cashier: [
    "minDeposit", "maxDeposit", "depositChannels", "minWithdrawal", "maxWithdrawal",
    "receiptMinutes", "isSingle", "memberTransfers",
  ],
  protection: ["limitWaitHours", "maxTimeOutDays", "minExclusionDays", "recordMonths"],
  agents: [...namesIn(agentSettings), "agentTypes", "trialTypes"],
  service: [
    "customerService", "liveChatDesks", "resources", "chatLinesPerMinute", "minFeedbackWords",
    "maxFeedbackWords",
  ],
  hosts: ["mainDomain", "analyticsId", "domainRoute", "imageCDNs", "launchGameCDNs"],
  access: ["maintenance", "maintenanceUntil", "countryHeader", "blockedRanges", "blockedCountries"],
} satisfies Record<string, Names>;

const placed: Names = Object.values({ ...RATE_SECTIONS, ...NAMED_SECTIONS }).flat();

/** A setting that is in no section still gets its form, under `other`. */
export const SETTING_SECTIONS = {
  ...NAMED_SECTIONS,
  other: namesIn(settingsSchema.shape).filter(
    (name) => !placed.includes(name) && name !== "currencyDecimals",
  ),
};
