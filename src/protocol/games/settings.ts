import { between } from "../fields";
import { setting } from "../setting";

export const GAME_SETTINGS = {
  /** A round that has been open for longer goes to the operator. */
  openRoundHours: setting("cashier", between(1, 31 * 24), 24),
};
