import { moduleOf } from "../../module";
import { depositsModule } from "./deposit-routes";
import { transfersModule } from "./transfer-routes";
import { withdrawalsModule } from "./withdrawal-routes";

/** Money that comes in, goes out, or passes between members. */
export const cashierModule = moduleOf(depositsModule, withdrawalsModule, transfersModule);

export { creditReviewed, pageOfDeposits, rejectReviewed } from "./deposit-review";
export { findDeposit } from "./deposits";
export { transferBetween } from "./member-transfers";
export { applyPayment } from "./payments";
export { keepPayoutAccount, MASK } from "./payout-accounts";
export { paidOut } from "./read-withdrawals";
export { approve, holdWithdrawal, pay } from "./withdrawals";
