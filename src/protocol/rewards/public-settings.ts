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
  wagering: publicSetting("wagering", wageringRules, WAGERING, z._default(wageringRules, WAGERING)),
};
