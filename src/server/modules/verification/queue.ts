import { sql } from "kysely";
import { jsonArrayFrom, jsonObjectFrom } from "kysely/helpers/postgres";
import type { RequestOf, ResponseOf } from "../../../protocol/call";
import type { listIdentityChecks } from "../../../protocol/protection/identity-calls";
import { readPage } from "../../db/paging";
import type { Services } from "../../services";
import { differs } from "./checks";

export async function pageOfChecks(
  { db, vault }: Services,
  { status, ...page }: RequestOf<typeof listIdentityChecks>,
): Promise<ResponseOf<typeof listIdentityChecks>> {
  const checks = db
    .selectFrom("identity_checks as c")
    .innerJoin("members as m", "m.id", "c.member_id")
    .select([
      "c.id",
      "m.id as memberId",
      "m.username",
      "c.status",
      "c.reason",
      "c.name",
      "c.number",
    ])
    .select(["c.birthday", "m.payee_name", "m.birthday as ownBirthday"])
    .select((outer) => [
      sql<string>`iso_time(c.created_at)`.as("at"),
      jsonArrayFrom(
        outer
          .selectFrom("identity_documents as d")
          .select(["d.id", "d.kind"])
          .whereRef("d.check_id", "=", "c.id")
          .orderBy("d.kind"),
      ).as("documents"),
      jsonObjectFrom(
        outer
          .selectFrom("identity_checks as o")
          .innerJoin("members as other", "other.id", "o.member_id")
          .select(["other.id", "other.username"])
          .whereRef("o.digest", "=", "c.digest")
          .whereRef("o.member_id", "<>", "c.member_id")
          .where("o.status", "=", "approved"),
      ).as("alsoVerifies"),
    ])
    .where("c.status", "=", status)
    .orderBy("c.position", status === "pending" ? "asc" : "desc");

  const { rows, totalPages } = await readPage(checks, page);
  const content = rows.map(({ name, number, payee_name, ownBirthday, ...row }) => ({
    ...row,
    payeeName: name,
    idNumber: number && vault.decrypt(number),
    differsFrom: differs({ name, birthday: row.birthday }, { payee_name, birthday: ownBirthday })
      ? [payee_name, ownBirthday].filter(Boolean).join(" · ")
      : null,
  }));
  return { content, totalPages };
}
