import { moduleOf } from "../../module";
import { passwordsModule } from "./routes/passwords";
import { profileModule } from "./routes/profile";
import { registerModule } from "./routes/register";
import { securityModule } from "./routes/security";
import { sessionModule } from "./routes/session";
import { shieldsModule } from "./routes/shields";

/** Who a member is, and how they prove it. */
export const identityModule = moduleOf(
  sessionModule,
  passwordsModule,
  shieldsModule,
  registerModule,
  profileModule,
  securityModule,
);

export {
  admitAction,
  endedLogins,
  findCaller,
  idleTerms,
  loginIsLive,
  startLogin,
} from "./logins/logins";
export { confirmChange } from "./logins/confirm";
export { revokeLogins } from "./logins/remembered";
export { welcomeMember } from "./logins/welcome";
export { checkUnlocked } from "./members/check-unlocked";
export { checkNotMobile, reachableKinds } from "./members/contacts";
export { checkBirthday, checkField } from "./members/field-checks";
export { addNewcomer, findInvitation } from "./members/invitations";
export {
  addMember,
  findByUsername,
  getMember,
  MAX_LEVELS,
  type Member,
  wakeTeams,
  wakeUplines,
} from "./members/members";
export { maskName, publicName, publicNameOf } from "./members/public-name";
export { posesAsHouse } from "./members/reserved-names";
export { stepOf } from "./proofs/authenticator";
export { checkProof } from "./proofs/bot-check";
export { changeAccount, tellMember } from "./proofs/change-letters";
export { hashPassword, isPassword } from "./proofs/passwords";
export { checkPaymentPassword } from "./proofs/payment-password";
export { attempt, tally } from "./proofs/tallies";
