import * as codes from "../../protocol/accounts/code-calls";
import { getMemberInfo, logout, saveLanguage } from "../../protocol/accounts/member-calls";
import * as passwords from "../../protocol/accounts/password-calls";
import * as register from "../../protocol/accounts/register-calls";
import * as security from "../../protocol/accounts/security-calls";
import * as session from "../../protocol/accounts/session-calls";
import { refusal } from "../../protocol/errors";
import { DEFAULT_SETTINGS } from "../../protocol/settings";
import { answer } from "./mock-answer";
import type { MockAccount } from "./mock-state";

const { register: fields, minimumAge, codeMinutes, idleMinutes, trialTypes } = DEFAULT_SETTINGS;
const countries = [{ countryCode: "PH", countryDialingCode: "63" }];

export function welcome(account: MockAccount | undefined): session.Welcome {
  if (!account) throw refusal("invalid_credentials");
  account.signedIn = true;
  const { token, info } = account;
  return { token, member: info, firstTimeLogin: info.firstTimeLogin, passwordExpired: false };
}

/** The mock server checks no password and no code. */
export const ACCOUNT_ANSWERS = [
  answer(session.login, ({ request: { type, username }, state }) =>
    welcome(state.accounts.find(({ info }) => type !== "username" || info.userName === username)),
  ),
  answer(session.loginAsTrial, ({ state }) =>
    welcome(state.addAccount({ member: { username: "trial", type: trialTypes[0] } })),
  ),
  ...[register.register, register.registerByMobile].map((call) =>
    answer(call, ({ request, state }) =>
      welcome(state.addAccount({ member: { username: request.username ?? request.mobileNum } })),
    ),
  ),
  ...[session.verifyLogin, session.loginAsRemembered, passwords.recoverByPhone].map((call) =>
    answer(call, ({ state }) => welcome(state.accounts[0])),
  ),
  answer(logout, ({ account }) => {
    account().signedIn = false;
    return {};
  }),

  answer(getMemberInfo, ({ account }) => account().info),
  answer(security.getIcon, ({ account }) => ({ icon: account().info.icon })),
  answer(saveLanguage, ({ account, request }) => {
    account().info.language = request.language;
    return {};
  }),
  answer(security.saveProfile, ({ account, request }) => {
    const { info } = account();
    const { nickname = info.nickname, icon = info.icon } = request;
    Object.assign(info, { nickname, icon });
    return {};
  }),

  answer(register.getAccountRules, () => ({
    fields,
    minimumAge,
    countries,
    channels: ["sms" as const, "mail" as const],
    firebase: null,
  })),
  answer(register.getCountryCodes, () => countries),
  answer(register.checkAffiliate, ({ request }) => request),
  answer(session.getRemembered, () => ({ username: null })),
  answer(session.getIdleTime, () => ({ locksInMs: idleMinutes * 60_000 })),
  answer(codes.getOwnCode, () => ({ code: null })),
  answer(codes.getCaptcha, () => ""),
  answer(security.getDevices, () => []),
  answer(security.startAuthenticator, () => ({ secret: "", uri: "otpauth://totp/replay" })),
  ...[security.confirmAuthenticator, security.renewRecoveryCodes].map((call) =>
    answer(call, () => ({ recoveryCodes: ["abcd-efgh-jkmn-pqrs"] })),
  ),
  answer(passwords.setPaymentPassword, ({ account }) => {
    account().info.hasPaymentPassword = true;
    return {};
  }),
  answer(security.getSecurity, ({ account }) => ({
    birthday: null,
    payeeName: null,
    profile: {},
    mobile: null,
    email: null,
    hasAuthenticator: false,
    recoveryCodesLeft: 0,
    offers: [],
    hasSocialLogin: false,
    confirmWith: account().info.hasPaymentPassword
      ? ("paymentPassword" as const)
      : ("password" as const),
  })),

  ...[
    codes.sendLoginCode,
    codes.sendRegisterCode,
    session.sendVerificationCode,
    security.sendBindCode,
    passwords.sendPaymentPasswordCode,
    passwords.recoverByMail,
  ].map((call) => answer(call, () => ({ expiredMinutes: codeMinutes }))),
  ...[
    session.forgetBrowser,
    session.reportActivity,
    session.unlock,
    session.finishFirstLogin,
    passwords.changePassword,
    security.bindContact,
    security.dropTypedContact,
    security.removeAuthenticator,
    security.signOutDevice,
    security.signOutOtherDevices,
  ].map((call) => answer(call, () => ({}))),
];
