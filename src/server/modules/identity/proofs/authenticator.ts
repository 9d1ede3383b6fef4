import { Secret, TOTP } from "otpauth";
import * as z from "zod/mini";
import { refusal } from "../../../../protocol/errors";
import { codeForm } from "../../../../protocol/typed-text";
import type { Db } from "../../../db/schema";
import type { Vault } from "../../../vault/vault";
import type { Member } from "../members/members";
import { trustNoBrowser } from "./trusted-browsers";
import { type CodeName, dataOf, dropCode, storeCode } from "./codes";
import { dropRecoveryCodes } from "./recovery-codes";

const STEP_MS = 30_000;
const SETUP_MINUTES = 15;

const setupOf = (target: string): CodeName => ({ purpose: "authenticator", target });

/** The 30-second step that a code is for, if it is this one or a neighbour. RFC 6238, SHA-1. */
export function stepOf(secret: string, code: string, nowMs: number): number | undefined {
  const token = codeForm(code);
  if (!/^\d{6}$/.test(token)) return undefined;
  const drift = new TOTP({ secret }).validate({ token, timestamp: nowMs, window: 1 });
  return drift === null ? undefined : Math.floor(nowMs / STEP_MS) + drift;
}

export async function beginSetup(
  db: Db,
  vault: Vault,
  { id, username }: Member,
  issuer: string,
): Promise<{ secret: string; uri: string }> {
  const secret = new Secret({ size: 20 }).base32;
  await storeCode(db, setupOf(id), {
    data: { secret: vault.encrypt(secret) },
    minutes: SETUP_MINUTES,
  });
  return { secret, uri: new TOTP({ issuer, label: username, secret }).toString() };
}

export async function finishSetup(
  db: Db,
  vault: Vault,
  memberId: string,
  code: string,
): Promise<void> {
  const setup = z
    .object({ secret: z.string() })
    .safeParse(await dataOf(db, setupOf(memberId))).data;
  if (!setup) throw refusal("code_expired");
  const step = stepOf(vault.decrypt(setup.secret), code, Date.now());
  if (step === undefined) throw refusal("invalid_code");

  await db
    .updateTable("members")
    .set({ totp_secret: setup.secret, totp_step: step })
    .where("id", "=", memberId)
    .execute();
  await dropCode(db, setupOf(memberId));
}

/** Takes with it the recovery codes, and the trust that it gave to browsers. */
export async function dropAuthenticator(db: Db, memberId: string): Promise<void> {
  await db.updateTable("members").set({ totp_secret: null }).where("id", "=", memberId).execute();
  await dropRecoveryCodes(db, memberId);
  await trustNoBrowser(db, memberId);
}

/** True once for each code that the member's app shows. */
export async function spendTotp(
  db: Db,
  vault: Vault,
  member: Member,
  code: string,
): Promise<boolean> {
  const step = member.totp_secret
    ? stepOf(vault.decrypt(member.totp_secret), code, Date.now())
    : undefined;
  if (step === undefined) return false;
  const { numUpdatedRows } = await db
    .updateTable("members")
    .set({ totp_step: step })
    .where("id", "=", member.id)
    .where("totp_step", "<", step)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0n;
}
