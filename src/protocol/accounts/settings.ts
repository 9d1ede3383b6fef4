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
  /** The first is the default of a number typed with no country. */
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
  minimumAge: setting("registration", between(18, 30), 21),
  codeMinutes: setting("registration", between(1, 15), 2),
  passwordDays: setting("security", between(1, 3_650), 90),
  idleMinutes: setting("security", between(1, 720), 30),
  verifyNewAddress: setting("security", z.boolean(), false),
  firebase: setting("security", z.nullable(firebaseSchema), null),
};
