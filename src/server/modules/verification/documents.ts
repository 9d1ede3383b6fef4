import { sql } from "kysely";
import { refusal } from "../../../protocol/errors";
import type { DocumentKind } from "../../../protocol/protection/identity-calls";
import { knownId } from "../../db/ids";
import { Download } from "../../http/download";
import { lockMember } from "../../ledger/member-lock";
import { DAY_MS } from "../../periods";
import type { Services, Tx } from "../../services";
import type { Vault } from "../../vault/vault";
import { checkImage } from "../uploads";

export async function keepDocument(
  tx: Tx,
  vault: Vault,
  member_id: string,
  { kind, data }: { readonly kind: DocumentKind; readonly data: string },
): Promise<{ id: string }> {
  const bytes = Buffer.from(data, "base64");
  const picture = {
    media_type: checkImage(bytes),
    content: vault.encrypt(bytes.toString("base64")),
  };
  await lockMember(tx, member_id);
  await tx.db
    .deleteFrom("identity_documents")
    .where((where) => where.and({ member_id, kind }))
    .where("check_id", "is", null)
    .execute();
  return tx.db
    .insertInto("identity_documents")
    .values({ member_id, kind, ...picture, created_at: tx.now })
    .returning("id")
    .executeTakeFirstOrThrow();
}

export const bytesOf = (vault: Vault, content: string): Buffer =>
  Buffer.from(vault.decrypt(content), "base64");

export async function readDocument({ db, vault }: Services, id: string): Promise<Download> {
  const { media_type, content } = await db
    .selectFrom("identity_documents")
    .selectAll()
    .where("id", "=", knownId(id, "identity_check_not_found"))
    .executeTakeFirstOrThrow(() => refusal("identity_check_not_found"));
  return new Download(
    `${id}.${media_type.replace("image/", "")}`,
    media_type,
    bytesOf(vault, content),
  );
}

/** A decided check loses its pictures and number after `identityKeptDays`, and a picture that no check took goes after a day. */
export async function dropOldDocuments({ db, clock, installation }: Services): Promise<void> {
  const daysAgo = (days: number): Date => new Date(clock.now().getTime() - days * DAY_MS);
  await sql`
    with ended as (
      update identity_checks set number = null
      where number is not null and decided_at <= ${daysAgo(installation.settings.identityKeptDays)}
      returning id)
    delete from identity_documents
    where check_id in (select id from ended) or (check_id is null and created_at <= ${daysAgo(1)})`.execute(
    db,
  );
}
