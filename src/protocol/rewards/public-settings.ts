import * as z from "zod/mini";
import { publicSetting } from "../setting";
import { wageringRules } from "./prizes";

const WAGERING = {
  // Less where a stake can be hedged at little cost.
  weights: {
    RNG: 100,
    LIVE: 20,
    FISH: 100,
    PVP: 20,
    SPORTS: 50,
    ESPORTS: 50,
    COCKFIGHT: 50,
    LOTT: 100,
    ELOTT: 100,
    BINGO: 100,
    JACKPOT: 100,
    MINI: 100,
  },
  maxStake: 5_000_00,
  days: 30,
};

export const PUBLIC_REWARD_SETTINGS = {
  /**
   * The rules for wagering a bonus. They are shown before the claim, and a bonus keeps those on
   * which it was claimed.
   *
   * `weights` is the percentage of a stake that counts, by game type, and is lower where a stake
   * can be hedged at little cost. `maxStake` is the most of one round's stake that counts. `days`
   * runs from the claim until the bonus expires.
   */
  wagering: publicSetting("wagering", wageringRules, WAGERING, z._default(wageringRules, WAGERING)),
};
