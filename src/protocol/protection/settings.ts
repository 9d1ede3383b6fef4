import { between } from "../fields";
import { setting } from "../setting";

export const MAX_RECORD_MONTHS = 36;

export const PROTECTION_SETTINGS = {
  limitWaitHours: setting("protection", between(1, 30 * 24), 24),
  maxTimeOutDays: setting("protection", between(1, 365), 42),
  minExclusionDays: setting("protection", between(1, 3650), 180),
  recordMonths: setting("protection", between(1, MAX_RECORD_MONTHS), 12),
};
