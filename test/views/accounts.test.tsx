import { fireEvent, screen, within } from "@testing-library/react";
import { expect, it, vi } from "vitest";
import { fromFirebase } from "../../src/widgets/account/firebase-errors";
import { createI18n } from "../../src/i18n/create-i18n";
import { errorText } from "../../src/i18n/error-text";
import { sendLoginCode } from "../../src/protocol/accounts/code-calls";
import { saveProfile } from "../../src/protocol/accounts/security-calls";
import { withVirtualTime } from "../support/client";
import { after, loaded, renderPortal } from "../support/portal";

withVirtualTime();

const top = () => within(screen.getByRole("dialog"));
const click = (name) => after(() => fireEvent.click(top().getByRole("button", { name })));
const type = (label, value) =>
  after(() => fireEvent.change(top().getByLabelText(label), { target: { value } }));

async function smsLogin() {
  const portal = await renderPortal({}, { signedIn: false });
  await portal.navigate("/login");
  await loaded();
  await click("By SMS code");
  await type("Mobile number", "09171234567");
  return portal;
}

it("has about 15 s of a 60 s countdown left after the page was frozen for 45 s", async () => {
  const { server, callsTo } = await smsLogin();
  server.reply({ path: sendLoginCode.path, value: { expiredMinutes: 1 } });
  await click("Send code");
  await click("60 s");
  expect(callsTo(sendLoginCode)).toHaveLength(1);

  await after(() => vi.setSystemTime(Date.now() + 45_000), 500);
  expect(top().getByRole("button", { name: /^1[45] s$/ }).disabled).toBe(true);
  await after(undefined, 15_000);
  expect(top().getByRole("button", { name: "Send again" }).disabled).toBe(false);
});

it("warns of a code that was not sent, and keeps the number", async () => {
  const { server } = await smsLogin();
  server.reply({ path: sendLoginCode.path, status: 429, errorCode: "too_many_requests" });
  await click("Send code");
  expect(top().getByRole("alert").textContent).toMatch(/after 5 minutes/);
  await click("OK");
  expect(top().getByLabelText("Mobile number").value).toBe("09171234567");
});

it("asks for the password when a call meets the idle lock, and then makes that call", async () => {
  const { server, runtime, login } = await renderPortal();
  const outcomes = [];
  async function meetLock(nickname) {
    server.reply({ path: saveProfile.path, status: 403, errorCode: "login_locked" });
    await after(() =>
      runtime
        .command(saveProfile, { nickname })
        .subscribe({ next: () => outcomes.push("made"), error: ({ code }) => outcomes.push(code) }),
    );
    await loaded();
  }

  await meetLock("Declined");
  await click("Close");
  await meetLock("Unlocked");
  await type("Password", "any password");
  await click("Unlock and continue");
  expect([outcomes, login.member.nickname]).toEqual([["login_locked", "made"], "Unlocked"]);
});

it.each([
  ["invalid-phone-number", /valid mobile number/],
  ["missing-phone-number", /valid mobile number/],
  ["too-many-requests", /after 5 minutes/],
  ["invalid-verification-code", /valid verification code/],
  ["captcha-check-failed", /complete verification/],
  ["quota-exceeded", /customer service/],
  ["operation-not-allowed", /not allowed/],
  ["code-expired", /send it again/],
  ["popup-closed-by-user", /^Login failure/],
  ["network-request-failed", /^Network link/],
  ["something-new", /^Unknown error/],
])("words Firebase's %s", async (code, text) => {
  const { t } = await createI18n("EN");
  expect(errorText(t, fromFirebase({ code: `auth/${code}` }))).toMatch(text);
});
