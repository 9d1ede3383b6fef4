import * as z from "zod/mini";
import { between, text } from "../fields";
import { setting } from "../setting";

export const firebaseProvider = z.enum(["phone", "google", "facebook"]);
export type FirebaseProvider = z.output<typeof firebaseProvider>;

/** A Firebase web app's settings, all of which are public. */
export const firebaseSchema = z.strictObject({
  apiKey: text(100),
  projectId: text(60).check(z.regex(/^[a-z\d-]+$/, "must be a Firebase project id")),
  authDomain: text(253).check(z.regex(/^[A-Za-z\d.-]+$/, "must be a host name")),
  providers: z.array(firebaseProvider).check(z.minLength(1), z.maxLength(3)),
});

const countries = z
  .array(z.string().check(z.regex(/^[A-Z]{2}$/, "must be an ISO 3166 code, such as PH")))
  .check(z.minLength(1), z.maxLength(250));

export const ACCOUNT_SETTINGS = {
  /**
   * The countries whose mobile numbers are accepted. The first is the default for a number typed
   * with no country.
   */
  countries: setting("region", countries, [
    "PH",
    "TH",
    "VN",
    "MY",
    "ID",
    "SG",
    "JP",
    "KR",
    "IN",
    "BR",
  ]),
  /**
   * The least age at registration. It is checked against the birthday, in the portal's time zone.
   */
  minimumAge: setting("registration", between(18, 30), 21),
  /**
   * How long a code sent by SMS or mail works. It is also the countdown on the button that sends
   * one.
   */
  codeMinutes: setting("registration", between(1, 15), 2),
  /** The age at which a password must be changed, while `PWDEXPFORCECHANGE3` is on. */
  passwordDays: setting("security", between(1, 3_650), 90),
  /**
   * How long a member's or an operator's session may be idle before it asks for the password again.
   */
  idleMinutes: setting("security", between(1, 720), 30),
  /**
   * Adds a second step for members who have no authenticator, at an IP address that they have not
   * used. A password, a social login or a remembered browser then also takes a code sent to a
   * verified contact, or the real name. A member who has neither is let in.
   */
  verifyNewAddress: setting("security", z.boolean(), false),
  /**
   * A Firebase web app, for social login and for SMS codes. Firebase's code loads, and its hosts
   * enter the content security policy, only while this is set.
   *
   * With `phone`, Firebase sends the codes for registration, login and recovery. Other codes need
   * the SMS gateway: without one, a member who has only a number sets a password through "Forgot
   * password?" before their first payment password.
   *
   * The server takes an ID token once, within ten minutes of its sign-in. A social login makes an
   * account of its own, and is never matched to one by e-mail address.
   */
  firebase: setting("security", z.nullable(firebaseSchema), null),
};
