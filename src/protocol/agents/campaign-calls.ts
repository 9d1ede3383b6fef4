import * as z from "zod/mini";
import { defineCall, nothing } from "../call";
import { count, id, text } from "../fields";
import { defineReport, total } from "../report";
import { AGENTS } from "../roles";

export const MAX_CAMPAIGNS = 100;
export const MAX_CAMPAIGN_NAME_LENGTH = 40;

const name = text(MAX_CAMPAIGN_NAME_LENGTH);
const funnel = {
  visits: count,
  registrations: count,
  firstDeposits: count,
  /** `validBet` and `earned` cover those who came by the campaign, and everyone below them. */
  validBet: total,
  earned: total,
};
export const FUNNEL_FIELDS = Object.keys(funnel) as (keyof typeof funnel)[];

/**
 * Lists the agent's campaigns, with what each brought in. The default one has the agent's own
 * referral code. A member whom the agent registered directly is in no campaign.
 */
export const getCampaigns = defineReport({
  path: "/wps/v2/team/campaigns",
  access: AGENTS,
  staleOn: ["team", "earnings"],
  filters: {},
  row: { name: z.string(), code: z.string(), isDefault: z.boolean(), ...funnel },
  sorts: ["name", ...FUNNEL_FIELDS],
  totals: funnel,
});

/**
 * Adds a campaign, whose `code` works as a `referralCode`. An agent can have 100. A campaign is
 * never deleted, so that a printed link keeps working.
 */
export const addCampaign = defineCall({
  method: "POST",
  path: "/wps/v2/team/campaigns",
  access: AGENTS,
  rateLimit: MAX_CAMPAIGNS,
  changes: ["team"],
  request: z.object({ name }),
  response: z.object({ id, code: z.string() }),
});

/** Renames a campaign. Its code stays the same. */
export const renameCampaign = defineCall({
  method: "PATCH",
  path: "/wps/v2/team/campaigns/:id",
  access: AGENTS,
  rateLimit: MAX_CAMPAIGNS,
  changes: ["team"],
  request: z.object({ id, name }),
  response: nothing,
});
