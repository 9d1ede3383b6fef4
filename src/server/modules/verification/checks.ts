import type { Selectable } from "kysely";
import type { RequestOf } from "../../../protocol/call";
import { refusal } from "../../../protocol/errors";
import * as calls from "../../../protocol/protection/identity-calls";
import { isSameName, numberForm } from "../../../protocol/typed-text";
import { staleHint } from "../../cluster/stale-hint";
import { knownId } from "../../db/ids";
import type { Tables } from "../../db/schema";
import { lockMember } from "../../ledger/member-lock";
import { DAY_MS } from "../../periods";
import type { Reading, Tx } from "../../services";
import type { Vault } from "../../vault/vault";
import { checkBirthday, checkField, getMember, type Member } from "../identity";
import { writeLetter } from "../messages";
import { announceChange } from "../protection";

const MAX_PER_DAY = 5;

type Check = Selectable<Tables["identity_checks"]>;

const newestOf = ({ db }: Reading, memberId: string): Promise<Check[]> =>
  db
    .selectFrom("identity_checks")
    .selectAll()
    .where("member_id", "=", memberId)
    .orderBy("position", "desc")
    .limit(MAX_PER_DAY)
    .execute();

export async function readIdentity(reading: Reading, memberId: string): Promise<calls.Identity> {
  const [check] = await newestOf(reading, memberId);
  return {
    status: check?.status ?? "none",
    reason: check?.reason ?? null,
    neededBefore: reading.settings.identityBefore,
    keptDays: reading.settings.identityKeptDays,
    payeeName: (await getMember(reading.db, memberId)).payee_name,
  };
}

/** The member is not told here whether the document is another account's, which would tell of that one. */
export async function openCheck(
  tx: Tx,
  vault: Vault,
  member_id: string,
  { payeeName: name, birthday, idNumber }: RequestOf<typeof calls.requestIdentityCheck>,
): Promise<void> {
  checkField("payeeName", name, tx.settings.register.payeeName);
  checkBirthday(birthday, tx.now, tx.settings);
  const compared = numberForm(idNumber)
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, "")
    .replace(/^0+/, "");
  if (!/\d/.test(compared)) throw refusal("invalid_request", "idNumber: must have a digit");

  await lockMember(tx, member_id);
  const earlier = await newestOf(tx, member_id);
  if (earlier.some(({ status }) => status !== "rejected")) throw refusal("identity_check_exists");
  if (earlier.filter(({ created_at }) => +tx.now - +created_at < DAY_MS).length === MAX_PER_DAY)
    throw refusal("too_many_identity_checks");

  const secret = {
    number: vault.encrypt(idNumber),
    digest: vault.digest(`${compared} ${birthday}`),
  };
  const { id } = await tx.db
    .insertInto("identity_checks")
    .values({ member_id, name, birthday, ...secret, created_at: tx.now, ask_at: tx.now })
    .returning("id")
    .executeTakeFirstOrThrow();
  const taken = await tx.db
    .updateTable("identity_documents")
    .set({ check_id: id })
    .where("member_id", "=", member_id)
    .where("check_id", "is", null)
    .returning("kind")
    .execute();
  if (taken.length < calls.DOCUMENT_KINDS.length) throw refusal("identity_documents_missing");
  await announceChange(tx, member_id);
}

export async function lockCheck(tx: Tx, id: string): Promise<Check> {
  const find = () =>
    tx.db
      .selectFrom("identity_checks")
      .selectAll()
      .where("id", "=", knownId(id, "identity_check_not_found"))
      .executeTakeFirstOrThrow(() => refusal("identity_check_not_found"));
  await lockMember(tx, (await find()).member_id);
  return find();
}

export function differs(
  { name, birthday }: Pick<Check, "name" | "birthday">,
  own: Pick<Member, "payee_name" | "birthday">,
): boolean {
  return !isSameName(own.payee_name ?? name, name) || (own.birthday ?? birthday) !== birthday;
}

async function conclude(
  tx: Tx,
  { id, member_id: memberId }: Check,
  reason?: string,
): Promise<void> {
  const isApproved = reason === undefined;
  await tx.db
    .updateTable("identity_checks")
    .set({ status: isApproved ? "approved" : "rejected", reason, decided_at: tx.now, ask_at: null })
    .where("id", "=", id)
    .execute();
  await announceChange(tx, memberId);
  await writeLetter(tx, isApproved ? "identityApproved" : "identityRejected", {
    memberId,
    amount: 0,
    reason,
  });
  tx.wake(staleHint("queues"));
}

export async function approve(tx: Tx, check: Check, replaceDetails = false): Promise<void> {
  const { member_id, status, name, birthday, digest } = check;
  if (status === "approved") return;
  if (status !== "pending") throw refusal("identity_check_decided");
  if (!replaceDetails && differs(check, await getMember(tx.db, member_id)))
    throw refusal("identity_differs");
  const other = await tx.db
    .selectFrom("identity_checks")
    .select("id")
    .where((where) => where.and({ digest, status: "approved" }))
    .executeTakeFirst();
  if (other) throw refusal("identity_in_use");

  await tx.db
    .updateTable("members")
    .set({ payee_name: name, birthday })
    .where("id", "=", member_id)
    .execute();
  await conclude(tx, check);
}

export async function reject(tx: Tx, check: Check, reason: string): Promise<void> {
  if (check.status !== "rejected") await conclude(tx, check, reason);
}
