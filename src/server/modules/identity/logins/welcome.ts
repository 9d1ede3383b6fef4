import type { RequestOf } from "../../../../protocol/call";
import type { verifyLogin, Welcome } from "../../../../protocol/accounts/session-calls";
import { refusal } from "../../../../protocol/errors";
import type { Db } from "../../../db/schema";
import { staleHint } from "../../../cluster/stale-hint";
import type { Browser } from "../../../http/browser";
import type { ModuleContext } from "../../../module";
import { newToken, sha256 } from "../../../tokens";
import { checkAnswer } from "../proofs/proofs";
import { trustBrowser } from "../proofs/trusted-browsers";
import type { Arrival } from "./arrival";
import { findCaller, loginIsLive, startLogin } from "./logins";
import { replacePassword } from "./own-password";
import { findRemembered, forget, remember } from "./remembered";
import { findWaiting, holdForSecondStep, spendTicket } from "./second-step";

/** The hash of the remembered browser that the new login belongs to, if any. */
async function settleRemembering(
  db: Db,
  browser: Browser,
  arrival: Arrival,
): Promise<string | undefined> {
  if (arrival.remember && !arrival.mustChangePassword)
    return remember(db, browser, arrival.memberId);
  if (arrival.remember === false) return forget(db, browser).then(() => undefined);
  // However they came in, this login's lock must hold for the browser's cookie too.
  const remembered = await findRemembered(db, browser);
  return remembered?.id === arrival.memberId ? remembered.token_hash : undefined;
}

/** A ticket's login ends with the one that gave it, so that no chain of tickets outlasts a password. */
async function endOfSource(db: Db, loginId: string): Promise<Date> {
  const source = await db
    .selectFrom("logins")
    .select("expires_at")
    .where("id", "=", loginId)
    .where(loginIsLive)
    .executeTakeFirstOrThrow(() => refusal("invalid_ticket"));
  return source.expires_at;
}

/** Lets an operator see that two members use one browser. The cookie opens nothing. */
async function noteBrowser(db: Db, browser: Browser, member_id: string): Promise<void> {
  const name = browser.cookie("browser") ?? newToken();
  browser.setCookie("browser", name);
  await db
    .insertInto("member_browsers")
    .values({ member_id, browser_hash: sha256(name) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

async function letIn(
  services: ModuleContext,
  browser: Browser,
  arrival: Arrival,
  activeAt?: Date,
): Promise<Welcome> {
  const { db } = services;
  const { memberId, mustChangePassword = false, newPasswordHash, sourceLoginId } = arrival;
  const { address, userAgent } = browser;

  if (newPasswordHash) await replacePassword(services, memberId, newPasswordHash);
  const { token } = await startLogin(db, memberId, {
    address,
    userAgent,
    mustChangePassword,
    activeAt,
    expiresAt: sourceLoginId ? await endOfSource(db, sourceLoginId) : undefined,
    rememberedHash: await settleRemembering(db, browser, arrival),
  });
  services.wakeups.send(new Set([staleHint("logins", memberId)]));
  if (!sourceLoginId) {
    await db
      .insertInto("known_addresses")
      .values({ member_id: memberId, address })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }

  const login = await findCaller(services, token);
  if (!login) throw refusal("unauthorized");
  if (login.role !== "trial") await noteBrowser(db, browser, memberId);
  const member = await services.describeMember(services, login);
  return {
    token,
    member,
    firstTimeLogin: member.firstTimeLogin,
    passwordExpired: mustChangePassword,
  };
}

/**
 * Every way in ends here, so none can pass the second step by. `activeAt` is for a login that
 * begins idle already.
 */
export async function welcomeMember(
  services: ModuleContext,
  browser: Browser,
  arrival: Arrival,
  activeAt?: Date,
): Promise<Welcome> {
  await holdForSecondStep(services, browser, arrival);
  return letIn(services, browser, arrival, activeAt);
}

/** Finishes a login that was held for its second step. */
export async function welcomeVerified(
  services: ModuleContext,
  browser: Browser,
  { ticket, method, verificationCode, trust }: RequestOf<typeof verifyLogin>,
): Promise<Welcome> {
  const { arrival, ...proving } = await findWaiting(services, ticket);
  await checkAnswer(services, { ...proving, method }, verificationCode);
  await spendTicket(services, ticket);
  const welcome = await letIn(services, browser, arrival);
  if (trust && method === "authenticator")
    await trustBrowser(services.db, browser, arrival.memberId);
  return welcome;
}
