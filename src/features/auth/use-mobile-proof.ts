import { type ComponentProps, useRef } from "react";
import { useTranslation } from "react-i18next";
import { useCommand } from "../../hooks/data/use-command";
import { useLanguage } from "../../hooks/formats/use-language";
import { sendLoginCode, sendRegisterCode } from "../../protocol/accounts/code-calls";
import type { AccountRules } from "../../protocol/accounts/register-calls";
import { ownRefusal } from "../../protocol/errors";
import { mobilesMeantBy } from "../../protocol/accounts/phone";
import { codeForm } from "../../protocol/typed-text";
import type { CodeField } from "../../widgets/account/code-field";
import type { Values } from "../../widgets/form/fields-form";
import { fromFirebase } from "../../widgets/account/firebase-errors";

interface MobileProof {
  /** For the form's `CodeField`. */
  readonly field: ComponentProps<typeof CodeField>;
  /** What the server takes as proof of the number. */
  readonly prove: (
    values: Values,
  ) => Promise<{ verificationCode?: string; firebaseIdToken?: string }>;
}

export function canTextCodes({ channels, firebase }: AccountRules): boolean {
  return channels.includes("sms") || firebase?.providers.includes("phone") === true;
}

function rethrow(error: unknown): never {
  throw fromFirebase(error);
}

/** Proves a mobile number: through Firebase where the operator has set it up, else by our own SMS. */
export function useMobileProof(
  { firebase, countries }: AccountRules,
  purpose: "register" | "login",
): MobileProof {
  const loginCode = useCommand(sendLoginCode);
  const registerCode = useCommand(sendRegisterCode);
  const { language } = useLanguage();
  const locale = useTranslation().i18n.language;
  const confirm = useRef<(code: string) => Promise<string>>(undefined);
  const phoneSignIn = firebase?.providers.includes("phone") ? firebase : undefined;

  return {
    field: {
      needs: ["mobileNum", "countryDialingCode"],
      async send({ mobileNum = "", countryDialingCode = "" }) {
        if (phoneSignIn) {
          const [mobile = ""] = mobilesMeantBy(mobileNum, countries, countryDialingCode);
          const { textCode } = await import("../../widgets/account/firebase");
          confirm.current = await textCode(phoneSignIn, mobile, locale).catch(rethrow);
          return { expiredMinutes: 1, byOthers: true };
        }
        return purpose === "login"
          ? loginCode.submit({ mobileNum, countryDialingCode })
          : registerCode.submit({ mobileNo: mobileNum, countryDialingCode, language });
      },
    },
    async prove({ verificationCode = "" }) {
      if (!phoneSignIn) return { verificationCode };
      if (!confirm.current) throw ownRefusal("code_expired");
      return { firebaseIdToken: await confirm.current(codeForm(verificationCode)).catch(rethrow) };
    },
  };
}
