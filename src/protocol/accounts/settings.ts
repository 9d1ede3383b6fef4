import * as z from "zod/mini";
import { between, text } from "../fields";
import {
  DEFAULT_REGISTER_RULES,
  fieldName,
  fieldRuleSchema,
  registerRulesSchema,
} from "./register-fields";

/** The features that an operator can switch, with their defaults. */
const FLAGS = {
  /** Registration by username. */
  USERNAMEREG3: true,
  /** Registration by mobile number, which always takes a code. */
  MOBILENUMREG3: true,
  /** Registration by mobile number also asks for a password. */
  MOBILENUMPASSREG3: true,
  /** Registration by username also takes a mobile number and its code. */
  REGMOBVERF3: false,
  /** Login by SMS code. */
  MOBILEVERCODELOGIN3: true,
  /** A forgotten password can be replaced with an SMS code. */
  CHNGPASSVERIF3: true,
  /** A password older than `passwordDays` must be changed at login. */
  PWDEXPFORCECHANGE3: false,
  /** Trial accounts. */
  FREEPLAY3: true,
  /** Agents. Without it, an agent's account is a member's. */
  AGENTPOLICY3: true,
};
export type Flag = keyof typeof FLAGS;

const flag = z.enum(Object.keys(FLAGS) as [Flag, ...Flag[]]);
export const whitelabelSchema = z.record(flag, z.boolean());

export const firebaseProvider = z.enum(["phone", "google", "facebook"]);
export type FirebaseProvider = z.output<typeof firebaseProvider>;

/** A Firebase web app's settings, all of which are public. */
export const firebaseSchema = z.strictObject({
  apiKey: text(100),
  projectId: text(60).check(z.regex(/^[a-z\d-]+$/, "must be a Firebase project id")),
  authDomain: text(253).check(z.regex(/^[a-z\d.-]+$/i, "must be a host name")),
  providers: z.array(firebaseProvider).check(z.minLength(1), z.maxLength(3)),
});

export const accountSettings = {
  whitelabel: whitelabelSchema,
  register: registerRulesSchema,
  minimumAge: between(18, 30),
  /** The first is the default of a number typed with no country. */
  countries: z
    .array(z.string().check(z.regex(/^[A-Z]{2}$/, "must be an ISO 3166 code, such as PH")))
    .check(z.minLength(1), z.maxLength(250)),
  codeMinutes: between(1, 15),
  passwordDays: between(1, 3_650),
  idleMinutes: between(1, 720),
  verifyNewAddress: z.boolean(),
  firebase: z.nullable(firebaseSchema),
};

/** A change may name just the flags and the parts of rules that it is about. */
export const accountChanges = {
  whitelabel: z.optional(z.partialRecord(flag, z.boolean())),
  register: z.optional(z.partialRecord(fieldName, z.partial(fieldRuleSchema))),
};

export const DEFAULT_ACCOUNT_SETTINGS = {
  whitelabel: FLAGS,
  register: DEFAULT_REGISTER_RULES,
  minimumAge: 21,
  countries: ["PH", "TH", "VN", "MY", "ID", "SG", "JP", "KR", "IN", "BR"],
  codeMinutes: 2,
  passwordDays: 90,
  idleMinutes: 30,
  verifyNewAddress: false,
  firebase: null,
};
