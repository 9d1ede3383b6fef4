import { between } from "../fields";
import { setting } from "../setting";

export const GAME_SETTINGS = {
  /**
   * How long a round may stay open after its last bet, before it is listed as stuck. Sports,
   * e-sports and providers' lotteries have 31 days.
   */
  openRoundHours: setting("cashier", between(1, 31 * 24), 24),
};
