import type { FieldRule, RegisterRules } from "./register-fields";
import type { Settings } from "../settings";

export type RegistrationWay = "username" | "mobile";

const use = (rule: FieldRule, on: boolean): FieldRule => ({ ...rule, enabled: on, required: on });

/** What one way of registering asks for, once the flags are laid over the field rules. */
export function registrationRules(
  { register, whitelabel }: Pick<Settings, "register" | "whitelabel">,
  way: RegistrationWay,
): { readonly fields: RegisterRules; readonly needsCode: boolean } {
  const byMobile = way === "mobile";
  const needsCode = byMobile || whitelabel.REGMOBVERF3;
  return {
    needsCode,
    fields: {
      ...register,
      username: use(register.username, !byMobile),
      password: use(register.password, !byMobile || whitelabel.MOBILENUMPASSREG3),
      mobileNum: needsCode ? use(register.mobileNum, true) : register.mobileNum,
    },
  };
}
