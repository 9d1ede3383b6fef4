import * as z from "zod/mini";
import { between } from "../fields";
import { setting } from "../setting";

export const MAX_RECORD_MONTHS = 36;

/** A check that is needed before a deposit is needed before a withdrawal too. */
export const identityBefore = z.enum(["never", "withdrawal", "deposit"]);

export const PROTECTION_SETTINGS = {
  limitWaitHours: setting("protection", between(1, 30 * 24), 24),
  maxTimeOutDays: setting("protection", between(1, 365), 42),
  minExclusionDays: setting("protection", between(1, 3650), 180),
  /** A new production installation starts with `withdrawal`. */
  identityBefore: setting("protection", identityBefore, "never"),
  identityKeptDays: setting("protection", between(1, 3650), 1825),
  recordMonths: setting("protection", between(1, MAX_RECORD_MONTHS), 12),
};
