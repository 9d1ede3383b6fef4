import { sendRegisterCode } from "../../../../protocol/accounts/code-calls";
import * as calls from "../../../../protocol/accounts/register-calls";
import { refusal } from "../../../../protocol/errors";
import { DEFAULT_LANGUAGE } from "../../../../protocol/language/languages";
import { countriesOf } from "../../../../protocol/accounts/phone";
import { channelsOf } from "../../../providers/gateways";
import type { Module } from "../../../module";
import { sendCode } from "../proofs/send-code";
import { welcomeMember } from "../logins/welcome";
import { readMobile } from "../members/contacts";
import { getInvitation } from "../members/invitations";
import { registerMember } from "../logins/registration";

export const registerModule: Module = (context) => {
  const { serve, config, installation } = context;

  serve(calls.getCountryCodes, () => countriesOf(installation.settings.countries));

  serve(calls.getAccountRules, () => {
    const { register, minimumAge, countries, firebase } = installation.settings;
    return {
      fields: register,
      minimumAge,
      countries: countriesOf(countries),
      channels: channelsOf(config),
      firebase: firebase && { ...firebase, emulatorUrl: config.firebase.emulatorUrl },
    };
  });

  serve(calls.checkAffiliate, async ({ input }) => {
    const { code, joinsTeam } = await getInvitation(context, input.code);
    return { code, joinsTeam };
  });

  serve(sendRegisterCode, ({ input, browser }) => {
    const { settings } = installation;
    const { MOBILENUMREG3, REGMOBVERF3 } = settings.whitelabel;
    if (!MOBILENUMREG3 && !REGMOBVERF3) throw refusal("feature_off");

    const to = readMobile(input.mobileNo, input.countryDialingCode, settings);
    const { language = DEFAULT_LANGUAGE } = input;
    const name = { purpose: "register", target: to } as const;
    return sendCode(context, { name, channel: "sms", to, language, browser });
  });

  for (const [call, way] of [
    [calls.register, "username"],
    [calls.registerByMobile, "mobile"],
  ] as const) {
    serve(call, async ({ input, browser }) =>
      welcomeMember(context, browser, {
        memberId: await registerMember(context, input, way, browser),
      }),
    );
  }
};
