import type { RequestOf } from "../../../protocol/call";
import type { login, Welcome } from "../../../protocol/calls/session";
import { refusal } from "../../../protocol/errors";
import { roleOf } from "../../../protocol/settings";
import type { Browser } from "../../http/browser";
import type { Services } from "../../services";
import { holderOf, parseMobile, readMobile } from "../members/contacts";
import { findSponsors } from "../members/invitations";
import { addMember, findByUsername, getMember, type Member } from "../members/members";
import { checkCaptcha } from "../security/captcha";
import { guessCode, randomCode, spendCode } from "../security/codes";
import { attempt, countOf } from "../security/tallies";
import { spendIdToken } from "./firebase-identity";
import { holdIfNewAddress } from "./new-address";
import { isStale, loginLockOf } from "./own-password";
import { isPassword } from "./passwords";
import { welcomeMember } from "./welcome";

type Login = RequestOf<typeof login>;

interface Proven {
  readonly member: Member;
  readonly mustChangePassword?: boolean;
  /** By a code from the member's own phone or mail, which is what a new address would ask for. */
  readonly isVerified: boolean;
}

function required(input: Login, name: "username" | "password" | "firebaseIdToken"): string {
  const value = input[name];
  if (!value) throw refusal("invalid_request", `${name}: is required`);
  return value;
}

/** The account behind what was typed as a username, which may be its mobile number. */
export async function findByLoginName(
  { db, installation }: Services,
  typed: string,
): Promise<{ name: string; member: Member | undefined }> {
  const mobile = parseMobile(typed, undefined, installation.settings);
  const member =
    (await findByUsername(db, typed)) ??
    (mobile ? await holderOf(db, "mobile", mobile) : undefined);
  return { name: member?.username ?? mobile?.slice(1) ?? typed, member };
}

async function byPassword(services: Services, input: Login, browser: Browser): Promise<Proven> {
  const { db, installation } = services;
  const { settings } = installation;
  const { name, member } = await findByLoginName(services, required(input, "username"));
  const password = required(input, "password");
  const lock = loginLockOf(name);
  if (settings.botCheck && (await countOf(db, lock.subject)) > 0) {
    await checkCaptcha(db, browser, input.captcha);
  }

  const came = { byMail: false };
  const isRight = await attempt(db, lock, async () => {
    if (await isPassword(password, member?.password_hash)) return true;
    const mailed = { purpose: "mailed-password", target: member?.id ?? "" } as const;
    came.byMail = (await guessCode(db, mailed, password)) === "right";
    return came.byMail;
  });
  if (!member || !isRight) {
    throw refusal(
      "invalid_credentials",
      undefined,
      settings.botCheck ? { captcha: true } : undefined,
    );
  }
  const mustChangePassword = came.byMail || isStale(member, settings);
  return { member, mustChangePassword, isVerified: came.byMail };
}

/** The holder of a number that has just been proven. */
export async function ownerOfMobile({ db }: Services, mobile: string): Promise<Member> {
  const member = await holderOf(db, "mobile", mobile);
  if (!member) throw refusal("no_account_for_mobile");
  return member;
}

function requireCodeLogin({ installation }: Services): void {
  if (!installation.settings.whitelabel.MOBILEVERCODELOGIN3) throw refusal("feature_off");
}

async function bySms(services: Services, input: Login): Promise<Proven> {
  requireCodeLogin(services);
  const { settings } = services.installation;
  const mobile = readMobile(required(input, "username"), input.countryDialingCode, settings);
  await spendCode(
    services.db,
    { purpose: "sms-login", target: mobile },
    required(input, "password"),
  );
  return { member: await ownerOfMobile(services, mobile), isVerified: true };
}

/** A social login's first visit makes its account. It is never matched to one by e-mail address. */
async function byFirebase(services: Services, input: Login): Promise<Proven> {
  const { db, transact } = services;
  const {
    uid,
    provider,
    mobile = "",
  } = await spendIdToken(services, required(input, "firebaseIdToken"));
  if (provider === "phone") {
    requireCodeLogin(services);
    return { member: await ownerOfMobile(services, mobile), isVerified: true };
  }

  const known = await db
    .selectFrom("members")
    .select("id")
    .where("firebase_uid", "=", uid)
    .executeTakeFirst();
  // A dead invitation must not turn away someone who has no form to correct it in.
  const sponsors = await findSponsors(services, input).catch(() => undefined);
  const { id } =
    known ??
    (await transact(async (tx) =>
      addMember(tx, {
        username: provider + randomCode(8),
        type: 0,
        uplineId: sponsors?.uplineId,
        columns: { firebase_uid: uid, owes_consent: true, referrer_id: sponsors?.referrerId },
      }),
    ));
  return { member: await getMember(db, id), isVerified: false };
}

const WAYS = { username: byPassword, sms: bySms, firebase: byFirebase };

export async function logIn(services: Services, input: Login, browser: Browser): Promise<Welcome> {
  const { member, mustChangePassword, isVerified } = await WAYS[input.type](
    services,
    input,
    browser,
  );
  if (input.agentsOnly && roleOf(member.type, services.installation.settings) !== "agent") {
    throw refusal("agents_only");
  }
  const arrival = { memberId: member.id, mustChangePassword, remember: input.remember };
  if (!isVerified) await holdIfNewAddress(services, member, browser.address, arrival);
  return welcomeMember(services, browser, arrival);
}
