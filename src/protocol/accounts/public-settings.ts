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
  /** Agents. Without it, an agent's account is a member's. */
  AGENTPOLICY3: true,
};
export type Flag = keyof typeof FLAGS;

export const flag = z.enum(Object.keys(FLAGS) as [Flag, ...Flag[]]);
const flags = z.record(flag, z.boolean());

export const PUBLIC_ACCOUNT_SETTINGS = {
  whitelabel: publicSetting("features", flags, FLAGS, flags),
  register: publicSetting(
    "registration",
    registerRulesSchema,
    DEFAULT_REGISTER_RULES,
    registerRulesSchema,
  ),
};
