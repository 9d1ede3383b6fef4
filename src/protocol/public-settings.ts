import * as z from "zod/mini";
import { PUBLIC_ACCOUNT_SETTINGS } from "./accounts/public-settings";
import { PUBLIC_REWARD_SETTINGS } from "./rewards/public-settings";
import { BRAND_SETTINGS, CONTACT_SETTINGS, SITE_SETTINGS } from "./service/public-settings";
import { partOf } from "./setting";

/** These are in files of their own, so that a page downloads no other setting's schema. */
export const PUBLIC_SETTINGS = {
  ...BRAND_SETTINGS,
  ...SITE_SETTINGS,
  ...CONTACT_SETTINGS,
  ...PUBLIC_ACCOUNT_SETTINGS,
  ...PUBLIC_REWARD_SETTINGS,
};

/** The `status` topic's `info`. It drops every setting that is not public. */
export const infoSchema = z.object(partOf(PUBLIC_SETTINGS, "told"));
export type Info = z.output<typeof infoSchema>;

export const DEFAULT_INFO: Info = { ...partOf(PUBLIC_SETTINGS, "initial"), customerService: [] };
