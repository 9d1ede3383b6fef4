import { sendLoginCode } from "../../../../protocol/accounts/code-calls";
import { logout } from "../../../../protocol/accounts/member-calls";
import * as calls from "../../../../protocol/accounts/session-calls";
import { issueTicket, redeemTicket } from "../../../../protocol/service/calls";
import { refusal } from "../../../../protocol/errors";
import { DEFAULT_LANGUAGE } from "../../../../protocol/language/languages";
import { prune } from "../../../jobs/pruning";
import type { Module } from "../../../module";
import { logIn } from "../logins/log-in";
import { endLogins, markActive, OLD_LOGINS } from "../logins/logins";
import { checkOwnPassword, isStale } from "../logins/own-password";
import { findRemembered, forget, lockedSince, revokeLogins } from "../logins/remembered";
import { findWaiting, OLD_ADDRESSES } from "../logins/second-step";
import { issue, redeem, TICKET_SECONDS } from "../logins/tickets";
import { welcomeMember, welcomeVerified } from "../logins/welcome";
import { holderOf, readMobile } from "../members/contacts";
import { addMember, getMember } from "../members/members";
import { randomCode } from "../proofs/codes";
import { sendProofCode } from "../proofs/proofs";
import { sendCode } from "../proofs/send-code";

export const sessionModule: Module = (context) => {
  const { serve, db, installation, transact } = context;

  serve(calls.login, ({ input, browser }) => logIn(context, input, browser));

  serve(sendLoginCode, async ({ input, browser }) => {
    const { settings } = installation;
    const { MOBILEVERCODELOGIN3, CHNGPASSVERIF3 } = settings.whitelabel;
    if (!MOBILEVERCODELOGIN3 && !CHNGPASSVERIF3) throw refusal("feature_off");

    const to = readMobile(input.mobileNum, input.countryDialingCode, settings);
    const member = await holderOf(db, "mobile", to);
    return sendCode(context, {
      name: { purpose: "sms-login", target: to },
      channel: "sms",
      to,
      language: member?.language ?? DEFAULT_LANGUAGE,
      browser,
      discreet: member ? "real" : "decoy",
    });
  });

  serve(calls.loginAsTrial, async ({ browser }) => {
    const [type] = installation.settings.trialTypes;
    if (type === undefined) throw refusal("feature_off");
    const { id } = await transact((tx) =>
      addMember(tx, { username: `trial${randomCode(11)}`, type }),
    );
    return welcomeMember(context, browser, { memberId: id });
  });

  serve(calls.sendVerificationCode, async ({ input: { ticket, method }, browser }) =>
    sendProofCode(context, { ...(await findWaiting(context, ticket)), method }, browser),
  );

  serve(calls.verifyLogin, ({ input, browser }) => welcomeVerified(context, browser, input));

  serve(calls.getRemembered, async ({ browser }) => ({
    username: (await findRemembered(db, browser))?.username ?? null,
  }));

  serve(calls.loginAsRemembered, async ({ browser }) => {
    const member = await findRemembered(db, browser);
    // Replacing a stale password takes no old one, so a cookie alone must not get that far.
    if (!member || isStale(member, installation.settings)) throw refusal("not_remembered");
    // A new tab must be no way around the idle lock, so its login begins locked too.
    const activeAt = await lockedSince(context, member);
    return welcomeMember(context, browser, { memberId: member.id }, activeAt);
  });

  serve(calls.forgetBrowser, async ({ browser }) => {
    await forget(db, browser);
    return {};
  });

  serve(logout, async ({ caller }) => {
    // Otherwise signing out and clicking back in would be a way around the lock.
    const end = caller.locksInMs === 0 ? revokeLogins : endLogins;
    await transact<unknown>((tx) => end(tx, caller.memberId, { only: caller.loginId }));
    return {};
  });

  serve(calls.getIdleTime, ({ caller: { locksInMs } }) => ({ locksInMs }));

  serve(calls.reportActivity, async ({ caller }) => {
    if (caller.locksInMs > 0) await markActive(db, caller.loginId);
    return {};
  });

  serve(calls.unlock, async ({ caller, input }) => {
    await checkOwnPassword(db, await getMember(db, caller.memberId), input.password);
    await markActive(db, caller.loginId);
    return {};
  });

  serve(issueTicket, async ({ caller }) => ({
    ticket: await issue(db, caller.loginId),
    expiresInSeconds: TICKET_SECONDS,
  }));
  serve(redeemTicket, async ({ input, browser }) =>
    welcomeMember(context, browser, await redeem(db, input.ticket)),
  );

  prune(context.jobs, "old logins", OLD_LOGINS);
  prune(context.jobs, "old addresses", OLD_ADDRESSES);
};
