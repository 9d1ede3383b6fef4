import { moduleOf } from "../../module";
import { claimsModule } from "./claims/routes";
import { loyaltyModule } from "./loyalty/routes";
import { missionsModule } from "./missions/routes";
import { pointsModule } from "./points/routes";
import { promotionsModule } from "./promotions/routes";

/** All that the house gives. */
export const rewardsModule = moduleOf(
  pointsModule,
  missionsModule,
  claimsModule,
  loyaltyModule,
  promotionsModule,
);

export { forfeitUnbacked } from "./claims/deposit-ties";
export { grantReward } from "./claims/grant";
export { withholdRewards } from "./claims/status";
export { reserveRebate } from "./loyalty/rebate";
export { raiseRank, rankHeld, ranksOf } from "./loyalty/vip";
export { saveMission } from "./missions/missions";
export { advanceMissions } from "./missions/progress";
export { earnPoints } from "./points/earning";
export { saveGoods } from "./points/goods";
export { rewardDeposit, rewardPlay } from "./promotions/earning";
export { savePromotion } from "./promotions/promotions";
export { readOffers } from "./promotions/activities";
export { advanceReferral } from "./promotions/referral";
