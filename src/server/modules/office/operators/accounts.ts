import { type Selectable, sql } from "kysely";
import type { Operator } from "../../../../protocol/office/operator-calls";
import type { OperatorRole } from "../../../../protocol/office/permissions";
import { refusal } from "../../../../protocol/errors";
import { OFFICE_PATH } from "../../../../protocol/paths";
import type { Db, Tables } from "../../../db/schema";
import { newToken, sha256 } from "../../../tokens";

export type OperatorRow = Selectable<Tables["operators"]>;

/** The columns of an account that waits for its owner, and the page on which they claim it. */
function invitation() {
  const token = newToken();
  return {
    // In the fragment, which no browser sends to a server or a proxy.
    setupPath: `${OFFICE_PATH}/#/setup/${token}`,
    columns: {
      password_hash: null,
      // Made when the link is opened, so that the command line needs no key to encrypt it under.
      totp_secret: "",
      totp_step: 0,
      setup_hash: sha256(token),
      setup_expires_at: sql<Date>`now() + interval '1 day'`,
      disabled: false,
    },
  };
}

export async function invite(
  db: Db,
  name: string,
  role?: OperatorRole,
): Promise<{ setupPath: string }> {
  const { setupPath, columns } = invitation();
  await db
    .insertInto("operators")
    .values({ name, role, ...columns })
    .onConflict((conflict) => conflict.doNothing())
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("operator_exists"));
  return { setupPath };
}

type Change = Partial<Pick<OperatorRow, "disabled" | "setup_hash">>;

function changeAndSignOut(db: Db, name: string, change: Change): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { id } = await tx
      .updateTable("operators")
      .set(change)
      .where("name", "=", name)
      .returning("id")
      .executeTakeFirstOrThrow(() => refusal("operator_not_found"));
    await tx.deleteFrom("operator_logins").where("operator_id", "=", id).execute();
  });
}

export async function reset(db: Db, name: string): Promise<{ setupPath: string }> {
  const { setupPath, columns } = invitation();
  await changeAndSignOut(db, name, columns);
  return { setupPath };
}

/** An account is never removed, so that a name in the log stays one person's. */
export function disable(db: Db, name: string): Promise<void> {
  return changeAndSignOut(db, name, { disabled: true, setup_hash: null });
}

export async function changeRole(db: Db, name: string, role: OperatorRole): Promise<void> {
  await db
    .updateTable("operators")
    .set({ role })
    .where("name", "=", name)
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("operator_not_found"));
}

export function findOperator(db: Db, name: string): Promise<OperatorRow | undefined> {
  return db.selectFrom("operators").selectAll().where("name", "=", name).executeTakeFirst();
}

function statusOf({ disabled, setup_hash }: OperatorRow): Operator["status"] {
  if (disabled) return "disabled";
  return setup_hash === null ? "active" : "invited";
}

export async function readOperators(db: Db): Promise<Operator[]> {
  const rows = await db.selectFrom("operators").selectAll().orderBy("name").execute();
  return rows.map((row) => ({
    id: row.id,
    name: row.name,
    role: row.role,
    status: statusOf(row),
    createdAt: row.created_at.toISOString(),
  }));
}
