import type { RequestOf, ResponseOf } from "../../../../protocol/call";
import type { resetAccess } from "../../../../protocol/office/ops-calls";
import { refusal } from "../../../../protocol/errors";
import { lockMember } from "../../../ledger/member-lock";
import type { Services } from "../../../services";
import { getMember } from "../members/members";
import { storePassword } from "./own-password";
import { hashPassword } from "../proofs/passwords";
import { revokeLogins } from "./remembered";
import { dropAuthenticator } from "../proofs/authenticator";
import { changeAccount, tellMember } from "../proofs/change-letters";
import { dropCode, randomPassword } from "../proofs/codes";

/** The operator's way to let a locked-out member back in. It leaves the payment password alone. */
export async function resetMember(
  services: Services,
  { id, password, authenticator, contacts }: RequestOf<typeof resetAccess>,
): Promise<ResponseOf<typeof resetAccess>> {
  if (!password && !authenticator && !contacts)
    throw refusal("invalid_request", "password: choose at least one thing to reset");
  const temporaryPassword = password ? randomPassword() : null;
  const passwordHash = temporaryPassword && (await hashPassword(temporaryPassword));

  await changeAccount(services, async (tx) => {
    await lockMember(tx, (await getMember(tx.db, id)).id);
    const before = await getMember(tx.db, id);
    if (contacts && !password && before.password_hash === null && before.firebase_uid === null)
      throw refusal("invalid_request", "password: without its number, this account needs one");

    if (passwordHash) await storePassword(tx, id, passwordHash, { isPreset: true });
    if (authenticator) await dropAuthenticator(tx.db, id);
    if (contacts) {
      await tx.db
        .updateTable("members")
        .set({ mobile: null, email: null })
        .where("id", "=", id)
        .execute();
      await dropCode(tx.db, { purpose: "mailed-password", target: id });
    }
    await revokeLogins(tx, id, {});
    await tellMember(tx, id, "reset", { before });
  });
  return { temporaryPassword };
}
