import { refusal } from "../../../../protocol/errors";
import type { Services } from "../../../services";
import { spendCode } from "./codes";
import { spendIdToken } from "./firebase-identity";

/** Checks that the caller holds a number: by our own code, or by Firebase's phone sign-in. */
export async function proveMobile(
  services: Services,
  purpose: "register" | "sms-login",
  mobile: string,
  { verificationCode, firebaseIdToken }: { verificationCode?: string; firebaseIdToken?: string },
): Promise<void> {
  if (!firebaseIdToken)
    return spendCode(services.db, { purpose, target: mobile }, verificationCode);

  const identity = await spendIdToken(services, firebaseIdToken);
  if (identity.provider !== "phone" || identity.mobile !== mobile)
    throw refusal("invalid_id_token");
}
