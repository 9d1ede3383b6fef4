import type { RequestOf } from "../../../../protocol/call";
import type { login, Welcome } from "../../../../protocol/accounts/session-calls";
import { refusal } from "../../../../protocol/errors";
import { roleOf } from "../../../../protocol/settings";
import { countriesOf, mobilesMeantBy } from "../../../../protocol/accounts/phone";
import type { Browser } from "../../../http/browser";
import type { ModuleContext } from "../../../module";
import type { Services } from "../../../services";
import { holderOf, readMobile } from "../members/contacts";
import { addNewcomer, findSponsors } from "../members/invitations";
import { findByUsername, getMember, type Member } from "../members/members";
import { checkCaptcha } from "../proofs/captcha";
import { guessCode, randomCode, spendCode } from "../proofs/codes";
import { spendIdToken } from "../proofs/firebase-identity";
import { isPassword } from "../proofs/passwords";
import { attempt, countOf } from "../proofs/tallies";
import { isStale, loginLockOf } from "./own-password";
import { welcomeMember } from "./welcome";

type Login = RequestOf<typeof login>;

interface Proven {
  readonly member: Member;
  readonly mustChangePassword?: boolean;
  readonly cameByCode?: boolean;
}

function required(input: Login, name: "username" | "password" | "firebaseIdToken"): string {
  const value = input[name];
  if (!value) throw refusal("invalid_request", `${name}: is required`);
  return value;
}

/**
 * The account behind what was typed as a username, which may be its proved mobile number. `name`
 * owes nothing to the account, so a lock or a captcha never shows whose number it is.
 */
export async function findByLoginName(
  { db, installation }: Services,
  typed: string,
): Promise<{ name: string; member: Member | undefined }> {
  const mobiles = mobilesMeantBy(typed, countriesOf(installation.settings.countries));
  let member = await findByUsername(db, typed);
  for (const mobile of mobiles) member ??= await holderOf(db, "mobile", mobile);
  return { name: mobiles[0]?.slice(1) ?? typed, member };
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
  return { member, mustChangePassword, cameByCode: came.byMail };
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
  return { member: await ownerOfMobile(services, mobile), cameByCode: true };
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
    return { member: await ownerOfMobile(services, mobile), cameByCode: true };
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
    (await transact((tx) =>
      addNewcomer(tx, {
        username: provider + randomCode(8),
        type: 0,
        uplineId: sponsors?.uplineId,
        columns: { firebase_uid: uid, owes_consent: true, ...sponsors?.columns },
      }),
    ));
  return { member: await getMember(db, id) };
}

const WAYS = { username: byPassword, sms: bySms, firebase: byFirebase };

export async function logIn(
  services: ModuleContext,
  input: Login,
  browser: Browser,
): Promise<Welcome> {
  const { member, mustChangePassword, cameByCode } = await WAYS[input.type](
    services,
    input,
    browser,
  );
  if (input.agentsOnly && roleOf(member.type, services.installation.settings) !== "agent") {
    throw refusal("agents_only");
  }
  const { remember } = input;
  return welcomeMember(services, browser, {
    memberId: member.id,
    mustChangePassword,
    cameByCode,
    remember,
  });
}
