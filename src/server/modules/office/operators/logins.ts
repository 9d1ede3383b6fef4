import { sql } from "kysely";
import { Secret } from "otpauth";
import type { RequestOf } from "../../../../protocol/call";
import type * as calls from "../../../../protocol/office/operator-calls";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import type { OperatorLogin } from "../../../http/access-control";
import type { Services } from "../../../services";
import { newToken, sha256 } from "../../../tokens";
import { attempt, hashPassword, isPassword, stepOf } from "../../identity";
import { findOperator, type OperatorRow } from "./accounts";

type Store = Pick<Services, "db" | "vault">;

const lockOf = (name: string) => ({ subject: `operator:${name}`, maxFailures: 5 });

export async function startOperatorLogin(db: Db, operatorId: string): Promise<{ token: string }> {
  const token = newToken();
  await db
    .deleteFrom("operator_logins")
    .where("expires_at", "<", sql<Date>`now()`)
    .execute();
  await db
    .insertInto("operator_logins")
    .values({
      token_hash: sha256(token),
      operator_id: operatorId,
      expires_at: sql`now() + interval '12 hours'`,
    })
    .execute();
  return { token };
}

async function markActive(db: Db, token: string): Promise<void> {
  await db
    .updateTable("operator_logins")
    .set({ active_at: sql`now()` })
    .where("token_hash", "=", sha256(token))
    .execute();
}

/** The operator whose login this is, while it lasts. */
export async function operatorWith(
  { db, installation: { settings } }: Services,
  token: string,
  isActive: boolean,
): Promise<OperatorLogin | undefined> {
  if (token === "") return undefined;
  const isIdle = sql<boolean>`active_at <= now() - make_interval(mins => ${settings.idleMinutes})`;
  const login = await db
    .selectFrom("operator_logins")
    .innerJoin("operators", "operators.id", "operator_id")
    .select(["name", "role", isIdle.as("isLocked")])
    .where("token_hash", "=", sha256(token))
    .where("expires_at", ">", sql<Date>`now()`)
    .where("disabled", "=", false)
    .where("setup_hash", "is", null)
    .executeTakeFirst();
  if (isActive && login && !login.isLocked) await markActive(db, token);
  return login;
}

export async function endOperatorLogin(db: Db, token: string): Promise<void> {
  await db.deleteFrom("operator_logins").where("token_hash", "=", sha256(token)).execute();
}

/** True once for each code that the operator's app shows. */
async function spendTotp(
  { db, vault }: Store,
  operator: OperatorRow,
  totp: string,
): Promise<boolean> {
  const step = stepOf(vault.decrypt(operator.totp_secret), totp, Date.now());
  if (step === undefined) return false;
  const spent = await db
    .updateTable("operators")
    .set({ totp_step: step })
    .where("id", "=", operator.id)
    .where("totp_step", "<", step)
    .returning("id")
    .executeTakeFirst();
  return spent !== undefined;
}

/** The refusal is the same whichever of the three was wrong, and whether or not the name exists. */
export async function logIn(
  { db, vault }: Store,
  { name, password, totp }: RequestOf<typeof calls.operatorLogin>,
): Promise<{ token: string }> {
  const operator = await findOperator(db, name);
  const isRight = await attempt(db, lockOf(name), async () => {
    if (!(await isPassword(password, operator?.password_hash))) return false;
    return operator !== undefined && !operator.disabled && spendTotp({ db, vault }, operator, totp);
  });
  if (!operator || !isRight) throw refusal("invalid_operator_login");
  return startOperatorLogin(db, operator.id);
}

type Invited = OperatorRow & { readonly secret: string };

/** The account gets its authenticator's secret when its link is first opened. */
export async function findInvited({ db, vault }: Store, setupToken: string): Promise<Invited> {
  const fresh = vault.encrypt(new Secret({ size: 20 }).base32);
  const invited = await db
    .updateTable("operators")
    .set({ totp_secret: sql`coalesce(nullif(totp_secret, ''), ${fresh})` })
    .returningAll()
    .where("setup_hash", "=", sha256(setupToken))
    .where("setup_expires_at", ">", sql<Date>`now()`)
    .executeTakeFirstOrThrow(() => refusal("invalid_setup_link"));
  return { ...invited, secret: vault.decrypt(invited.totp_secret) };
}

/** The code shows that the app has the secret, before the account comes to depend on it. */
export async function claim(
  db: Db,
  invited: Invited,
  { password, totp }: RequestOf<typeof calls.finishSetup>,
): Promise<{ token: string }> {
  const totp_step = stepOf(invited.secret, totp, Date.now());
  if (totp_step === undefined) throw refusal("invalid_code");
  await db
    .updateTable("operators")
    .set({ password_hash: await hashPassword(password), totp_step, setup_hash: null })
    .where("setup_hash", "=", invited.setup_hash)
    .returning("id")
    .executeTakeFirstOrThrow(() => refusal("invalid_setup_link"));
  return startOperatorLogin(db, invited.id);
}

interface Session {
  readonly name: string;
  readonly token: string;
}

async function checkPassword(db: Db, name: string, password: string): Promise<OperatorRow> {
  const operator = await findOperator(db, name);
  if (!operator) throw refusal("no_operator_account");
  if (!(await attempt(db, lockOf(name), () => isPassword(password, operator.password_hash))))
    throw refusal("wrong_password");
  return operator;
}

export async function unlock(db: Db, { name, token }: Session, password: string): Promise<void> {
  await checkPassword(db, name, password);
  await markActive(db, token);
}

export async function changePassword(
  db: Db,
  { name, token }: Session,
  { oldPassword, newPassword }: RequestOf<typeof calls.changeOperatorPassword>,
): Promise<void> {
  const operator = await checkPassword(db, name, oldPassword);
  const password_hash = await hashPassword(newPassword);
  await db.transaction().execute(async (tx) => {
    await tx.updateTable("operators").set({ password_hash }).where("name", "=", name).execute();
    await tx
      .deleteFrom("operator_logins")
      .where("operator_id", "=", operator.id)
      .where("token_hash", "<>", sha256(token))
      .execute();
  });
}
