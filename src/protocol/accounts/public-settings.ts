import * as z from "zod/mini";
import { publicSetting } from "../setting";
import { DEFAULT_REGISTER_RULES, registerRulesSchema } from "./register-fields";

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
  /**
   * Agents. While it is off, agents are plain members, and offers and answers are refused.
   * Contracts go on paying until the operator ends them.
   */
  AGENTPOLICY3: true,
};
export type Flag = keyof typeof FLAGS;

export const flag = z.enum(Object.keys(FLAGS) as [Flag, ...Flag[]]);
const flags = z.record(flag, z.boolean());

export const PUBLIC_ACCOUNT_SETTINGS = {
  /**
   * Flags that switch ways of registering and logging in, trial accounts and agents. Each hides its
   * screen and closes its call, which then answers `feature_off`.
   */
  whitelabel: publicSetting("features", flags, FLAGS, flags),
  /**
   * The rule for each field of the registration form, which the page and the server both check.
   * Values are trimmed, and lengths count characters as a reader does, so a Thai letter with its
   * marks is one. For example, `{ "zalo": { "enabled": true }, "password": { "patternId": "strong"
   * } }`.
   */
  register: publicSetting(
    "registration",
    registerRulesSchema,
    DEFAULT_REGISTER_RULES,
    registerRulesSchema,
  ),
};
