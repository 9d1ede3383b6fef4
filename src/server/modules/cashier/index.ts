import { moduleOf } from "../../module";
import { depositsModule } from "./deposit-routes";
import { ordersModule } from "./order-routes";
import { transfersModule } from "./transfer-routes";
import { withdrawalsModule } from "./withdrawal-routes";

/** Money that comes in, goes out, or passes between members. */
export const cashierModule = moduleOf(
  depositsModule,
  withdrawalsModule,
  ordersModule,
  transfersModule,
);

export { creditReviewed, pageOfDeposits, rejectReviewed } from "./deposit-review";
export { findDeposit } from "./deposits";
export { transferBetween } from "./member-transfers";
export { applyPayment } from "./payments";
export { keepPayoutAccount, MASK } from "./payout-accounts";
export { hasStatus, paidOut } from "./read-withdrawals";
export { approve, holdWithdrawal, pay } from "./withdrawals";
