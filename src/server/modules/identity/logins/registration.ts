import type { Registration } from "../../../../protocol/accounts/register-calls";
import { refusal } from "../../../../protocol/errors";
import { PROFILE_FIELDS, REGISTER_FIELDS } from "../../../../protocol/accounts/register-fields";
import {
  registrationRules,
  type RegistrationWay,
} from "../../../../protocol/accounts/registration-rules";
import type { Browser } from "../../../http/browser";
import type { Services } from "../../../services";
import { checkCaptcha } from "../proofs/captcha";
import { randomCode } from "../proofs/codes";
import { hashPassword } from "../proofs/passwords";
import { proveMobile } from "../proofs/prove-mobile";
import { bindContact, checkNotMobile, readMobile } from "../members/contacts";
import { checkBirthday, checkConfirmation, checkField } from "../members/field-checks";
import { addNewcomer, findSponsors } from "../members/invitations";
import { findByUsername } from "../members/members";
import { checkNickname } from "../members/reserved-names";

/** What a client may always send, whether or not its form asks for it. */
const ALWAYS_TAKEN = ["username", "affiliateCode", "captcha"];

function checkFields({ installation, clock }: Services, form: Registration, way: RegistrationWay) {
  const { settings } = installation;
  const rules = registrationRules(settings, way);
  for (const name of REGISTER_FIELDS) {
    const rule = rules.fields[name];
    if (rule.enabled) {
      if (name !== "captcha") checkField(name, form[name], rule);
    } else if (form[name] && !ALWAYS_TAKEN.includes(name)) {
      throw refusal("invalid_request", `${name}: is not asked for`);
    }
  }
  if (form.password) checkConfirmation("confirmPassword", form.confirmPassword, form.password);
  checkBirthday(form.birthday, clock.now(), settings);
  return rules;
}

/** A number that an earlier account registered with, and then let go, is still its username. */
async function usernameFor({ db }: Services, mobile: string): Promise<string> {
  const digits = mobile.slice(1);
  return (await findByUsername(db, digits)) ? digits + randomCode(4) : digits;
}

/** Makes the account whole or not at all, and returns its id. What can be corrected is refused before the code is spent. */
export async function registerMember(
  services: Services,
  form: Registration,
  way: RegistrationWay,
  browser: Browser,
): Promise<string> {
  const { db, installation, transact } = services;
  const { settings } = installation;
  const rules = checkFields(services, form, way);
  const mobile = form.mobileNum && readMobile(form.mobileNum, form.countryDialingCode, settings);
  const username =
    way === "mobile" && mobile ? await usernameFor(services, mobile) : (form.username ?? "");
  if (way === "username") checkNotMobile("username", username, settings);
  if (form.nickname) checkNickname(form.nickname, settings);
  if (rules.fields.captcha.enabled && settings.botCheck)
    await checkCaptcha(db, browser, form.captcha);

  const sponsors = await findSponsors(services, form);
  if (way === "username" && (await findByUsername(db, username))) throw refusal("username_taken");
  if (mobile && rules.needsCode) await proveMobile(services, "register", mobile, form);

  const hashOf = async (secret?: string) => (secret ? hashPassword(secret) : undefined);
  const passwordHash = await hashOf(form.password);
  const paymentPasswordHash = await hashOf(form.paymentPassword);
  const profile = PROFILE_FIELDS.filter((name) => form[name]).map((name) => [name, form[name]]);
  // Others see the nickname, so it must not be the phone number.
  const plainNickname =
    way === "mobile" ? `${username.slice(0, 2)}•••${username.slice(-4)}` : username;

  return transact(async (tx) => {
    const { id } = await addNewcomer(tx, {
      username,
      type: 0,
      passwordHash,
      paymentPasswordHash,
      uplineId: sponsors.uplineId,
      columns: {
        nickname: [form.nickname].find(Boolean) ?? plainNickname,
        language: form.language,
        birthday: form.birthday,
        consented_at: tx.now,
        payee_name: [form.payeeName].find(Boolean),
        typed_mobile: [mobile].find(Boolean),
        typed_email: [form.email?.toLowerCase()].find(Boolean),
        profile: JSON.stringify(Object.fromEntries(profile)),
        ...sponsors.columns,
      },
    });
    if (mobile && rules.needsCode) await bindContact(tx.db, id, "mobile", mobile);
    return id;
  });
}
