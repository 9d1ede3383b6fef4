import { moduleOf } from "../../module";
import { launchModule } from "./launch-routes";
import { lotteryModule } from "./lottery/routes";
import { roundsModule } from "./rounds/routes";

/** Money that goes through games. */
export const playModule = moduleOf(launchModule, lotteryModule, roundsModule);

export { commitDraws, nextNumero, openNextDraws } from "./lottery/draws";
export { compareTransactions } from "./rounds/comparison";
export { readDoubtfulLosses } from "./rounds/doubtful-losses";
export { findGameSession, startGameSession } from "./rounds/game-sessions";
export { countPlay } from "./rounds/play-totals";
export { stuckRounds } from "./rounds/stuck-rounds";
export { readWinners } from "./rounds/winners";
