import { expect } from "@playwright/test";
import { TOTP } from "otpauth";
import { newMobile, registered } from "../support/accounts";
import { PASSWORD } from "../support/api";
import { choosePassword, dialog, enterCode, fill, logIn, signOut } from "./account-steps";
import { button, expectBalance, test } from "./fixtures";
import { field } from "./office";

async function verify(page, code) {
  await fill(dialog(page, "Verify this login"), { "Verification code": code });
  await button(dialog(page, "Verify this login"), "Verify").click();
  await expect(page.getByTestId("balance")).toBeVisible();
}

test("a mistyped number opens nothing, and its member corrects and proves it at the next login", async ({
  page,
  server,
}) => {
  const { username, mobileNum: mistyped } = await registered(server, { mobileNum: newMobile() });
  await page.goto("/login");
  await button(page, "By SMS code").click();
  await fill(page, { "Mobile number": mistyped });
  await button(page, "Send code").click();
  await expect(page.getByTestId("demo-code")).toBeEmpty();

  await button(page, "By username").click();
  await logIn(page, username);
  const asked = dialog(page, "Verify your mobile number");
  await button(asked, "Later").click();
  await signOut(page);
  await button(page, "Log in").click();
  await logIn(page, username);

  await expect(field(asked, "Mobile number")).toHaveValue(mistyped.slice(1));
  await fill(asked, { "Mobile number": "09175550123", "Login password": PASSWORD });
  await enterCode(asked);
  await button(asked, "Verify").click();
  await expect(page.getByRole("log")).toContainText("Your mobile number is now +639•••••123");
  await expect(asked).toHaveCount(0);
});

test("an authenticator is asked for by password and by ticket, until the browser is trusted", async ({
  page,
  player,
  server,
}) => {
  await page.goto("/member");
  await button(page, "Set up: Authenticator app").click();
  const top = page.getByRole("dialog");
  const secret = (await top.locator("code").innerText()).replaceAll(" ", "");
  await fill(top, {
    "Verification code": new TOTP({ secret }).generate(),
    "Login password": PASSWORD,
  });
  await button(top, "Save").click();
  const shown = dialog(page, "Your recovery codes").getByRole("listitem");
  await expect(shown).toHaveCount(10);
  const codes = await shown.allInnerTexts();
  await button(top, "I have saved them").click();
  await signOut(page);

  await button(page, "Log in").click();
  await logIn(page, player.username);
  await verify(page, codes[0]);
  const token = await page.evaluate(() => sessionStorage.getItem("riverboat:token"));
  const { ticket } = await server.must(server.send("POST", "/wps/v2/tickets", { token }));
  const other = await page.context().newPage();
  await other.goto(`/?ticket=${ticket}`);
  await other.getByRole("checkbox", { name: "Trust this browser for 30 days" }).check();
  await verify(other, codes[1]);

  await signOut(page);
  await button(page, "Log in").click();
  await logIn(page, player.username);
  await expectBalance(page, "₱100.00");
  await page.goto("/member");
  await expect(page.getByText("8 left")).toBeVisible();
});

test("an agent's link says what the agent will see, and a nickname cannot be the house's", async ({
  page,
  server,
}) => {
  const agent = await server.member({ type: 1 });
  const { referralCode } = await agent.get("/wps/member/info");
  await page.goto(`/register?referralCode=${referralCode}`);
  await expect(dialog(page, "Register")).toContainText("they can work out your balance");

  await page.goto(`/member?token=${(await registered(server, { referralCode })).token}`);
  await expect(page.getByRole("main")).toContainText("they can work out your balance");
  await button(page, "Edit profile").click();
  await fill(page, { Nickname: "Cust0mer Service" });
  await button(page.getByRole("dialog"), "Save").click();
  await expect(page.getByRole("alert")).toContainText("could be taken for our staff");
});

test("the operator lets a member who has lost everything back in", async ({ page, server }) => {
  const member = await server.member();
  const { secret } = await server.must(member.call("POST", "/wps/v2/member/authenticator"));
  const code = new TOTP({ secret }).generate();
  await server.must(
    member.call("PUT", "/wps/v2/member/authenticator", {
      verificationCode: code,
      currentPassword: PASSWORD,
    }),
  );
  await page.goto("/admin");
  await button(page, "Enter as the demo operator").click();
  await expect(page.getByRole("navigation", { name: "Back office" })).toBeVisible();
  await page.goto(`/admin#/members/${member.id}`);
  await button(page, "Reset access").click();
  const form = dialog(page, "Reset access");
  await field(form, "How you identified them").fill("Showed an ID card");
  await form.getByLabel("Give a temporary password").check();
  await form.getByLabel("Remove the authenticator").check();
  await button(form, "Reset access").click();
  const password = await dialog(page, "Temporary password").locator("code").innerText();

  await page.goto("/login");
  await logIn(page, member.username, password);
  await choosePassword(dialog(page, "Change your password"));
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.getByTestId("unread-badge")).toHaveText("3");
});
