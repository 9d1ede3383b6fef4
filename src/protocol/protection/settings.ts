import * as z from "zod/mini";
import { between } from "../fields";
import { setting } from "../setting";

export const MAX_RECORD_MONTHS = 36;

/** A check that is needed before a deposit is needed before a withdrawal too. */
export const identityBefore = z.enum(["never", "withdrawal", "deposit"]);

export const PROTECTION_SETTINGS = {
  /** How long a member waits to raise or lift a limit. */
  limitWaitHours: setting("protection", between(1, 30 * 24), 24),
  /** The longest time-out. */
  maxTimeOutDays: setting("protection", between(1, 365), 42),
  /** The shortest self-exclusion. */
  minExclusionDays: setting("protection", between(1, 3650), 180),
  /**
   * What is refused with `identity_required` until the member's identity check is approved.
   * `withdrawal` covers withdrawals and outgoing transfers. `deposit` also covers deposits and
   * incoming transfers. A new production database starts with `withdrawal`.
   */
  identityBefore: setting("protection", identityBefore, "never"),
  /**
   * How long an identity check's pictures and ID number are kept after the decision. They stay in
   * earlier backups.
   */
  identityKeptDays: setting("protection", between(1, 3650), 1825),
  /** How far back members' and agents' reports reach. */
  recordMonths: setting("protection", between(1, MAX_RECORD_MONTHS), 12),
};
