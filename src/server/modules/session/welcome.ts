import type { Welcome } from "../../../protocol/calls/session";
import { refusal } from "../../../protocol/errors";
import type { Browser } from "../../http/browser";
import { readingOf, type Services } from "../../services";
import { readMemberInfo } from "../members/member-info";
import { findCaller, startLogin } from "./logins";
import { findRemembered, forget, remember } from "./remembered";

/** Someone who has shown that an account is theirs. */
export interface Arrival {
  readonly memberId: string;
  readonly mustChangePassword?: boolean;
  /** Remembers the browser, or forgets it. */
  readonly remember?: boolean;
  /** The remembered browser that they came by. */
  readonly rememberedHash?: string;
  /** When that browser was last used, if it has since locked. */
  readonly activeAt?: Date;
}

/** Starts the login, wherever it was earned. Its address is a known one from now on. */
export async function welcomeMember(
  services: Services,
  browser: Browser,
  arrival: Arrival,
): Promise<Welcome> {
  const { db } = services;
  const { memberId, mustChangePassword = false, activeAt } = arrival;
  const { address, userAgent } = browser;

  let { rememberedHash } = arrival;
  if (arrival.remember && !mustChangePassword)
    rememberedHash = await remember(db, browser, memberId);
  else if (arrival.remember === false) await forget(db, browser);
  else if (rememberedHash === undefined) {
    // However they came in, this login's lock must hold for the browser's cookie too.
    const remembered = await findRemembered(db, browser);
    if (remembered?.id === memberId) rememberedHash = remembered.token_hash;
  }

  await db
    .insertInto("known_addresses")
    .values({ member_id: memberId, address })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const details = { address, userAgent, mustChangePassword, rememberedHash, activeAt };
  const { token } = await startLogin(db, memberId, details);

  const login = await findCaller(services, token);
  if (!login) throw refusal("unauthorized");
  const member = await readMemberInfo(readingOf(services), login);
  return {
    token,
    member,
    firstTimeLogin: member.firstTimeLogin,
    passwordExpired: mustChangePassword,
  };
}
