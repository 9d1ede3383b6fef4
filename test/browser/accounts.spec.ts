import { expect } from "@playwright/test";
import { TOTP } from "otpauth";
import { newMobile, newName, proved } from "../support/accounts";
import { PASSWORD } from "../support/api";
import { choosePassword, dialog, enterCode, field, fill, logIn, signOut } from "./account-steps";
import { button, expectBalance, expectLink, test, toasts } from "./fixtures";

test.describe("with the bot check on", () => {
  test.afterEach(({ server }) => server.settings({ botCheck: false }));

  test("a visitor registers by an agent's link, is remembered, and sends no password in the clear", async ({
    page,
    server,
  }) => {
    const agent = await server.member({ type: 1 });
    const { referralCode } = await agent.get("/wps/member/info");
    await server.settings({ botCheck: true });
    const bodies = [];
    page.on("request", (request) => bodies.push(request.postData()));

    await page.goto(`/register?referralCode=${referralCode}`);
    const form = dialog(page, "Register");
    await fill(form, {
      Username: "1st",
      Password: "short",
      "E-mail": "nope",
      "Mobile number": "0917",
      Birthday: "2015-01-01",
    });
    await button(form, "Create my account").click();
    await expect(form.getByRole("alert")).toHaveText([
      "Please enter 4 - 16 characters",
      "You must be at least 21 years old",
      "Please fill in your password with 8 - 64 characters",
      "Confirmation password is not correct.",
      /^The phone number must have 10 digits/,
      "E-mail format is incorrect",
      "Please agree to the terms and conditions",
    ]);

    await fill(form, {
      Username: "demoplayer",
      Password: PASSWORD,
      "Confirm password": PASSWORD,
      "E-mail": "",
      "Mobile number": "",
      Birthday: "1990-05-17",
    });
    await form.getByRole("checkbox").check();
    await button(form, "Create my account").click();
    await expect(form.getByRole("alert")).toHaveText(["This account already exists"]);
    const Username = newName();
    await fill(form, { Username });
    await button(form, "Create my account").click();
    await expectBalance(page, "₱0.00");
    expect((await agent.get("/wps/v2/team/live")).size).toBe(1);

    await signOut(page);
    await button(page, "Log in").click();
    await page.getByLabel("Remember password").check();
    await logIn(page, Username);
    await signOut(page);
    await button(page, "Log in").click();
    await expect(field(page, "Username")).toHaveValue(Username);
    await button(dialog(page, "Log in"), "Log in").click();
    await expectBalance(page, "₱0.00");

    expect(bodies.join()).not.toContain(PASSWORD);
    expect(await page.evaluate(() => document.cookie + JSON.stringify(localStorage))).not.toMatch(
      /remember|horse/,
    );
  });

  test("a wrong password brings the captcha", async ({ page, server }) => {
    await server.settings({ botCheck: true });
    await page.goto("/login");
    await logIn(page, newName(), "wrong password");
    const picture = page.getByRole("img", { name: "Five characters to type" });
    const first = await picture.getAttribute("src");
    await fill(page, { Captcha: "wrong" });
    await button(dialog(page, "Log in"), "Log in").click();
    await expect(page.getByRole("alert")).toHaveText(/^The captcha was wrong/);
    await expect(picture).not.toHaveAttribute("src", first);
    await expect(field(page, "Password")).toHaveValue("wrong password");
  });
});

test("a mobile number registers, logs in by code, and replaces its password", async ({ page }) => {
  const mobile = newMobile();
  await page.goto("/login");
  await button(dialog(page, "Log in"), "Register").click();
  await button(page, "By mobile").click();
  await fill(page, {
    "Mobile number": mobile,
    Password: PASSWORD,
    "Confirm password": PASSWORD,
    Birthday: "1990-05-17",
  });
  await enterCode(page);
  await page.getByRole("checkbox").check();
  await button(page, "Create my account").click();
  await signOut(page);

  await button(page, "Log in").click();
  await button(page, "Forgot password?").click();
  await fill(page, { "Mobile number": `+63 ${mobile.slice(1)}` });
  await enterCode(page);
  await choosePassword(page);
  await signOut(page);

  await button(page, "Log in").click();
  await button(page, "By SMS code").click();
  await fill(page, { "Mobile number": mobile });
  await enterCode(page);
  await button(dialog(page, "Log in"), "Log in").click();
  await expectBalance(page, "₱0.00");
});

test("a mailed password lets its owner in, to choose another", async ({ page, server }) => {
  const { username, email } = await proved(server, { email: `${newName()}@example.com` });
  await page.goto("/login");
  await button(page, "Forgot password?").click();
  await button(page, "E-mail").click();
  await fill(page, { Username: username, "E-mail": email });
  await button(page, "Send a temporary password").click();
  const mailed = await page.getByTestId("demo-code").innerText();
  await button(dialog(page, "Check your e-mail"), "Log in").click();
  await logIn(page, username, mailed);

  const forced = dialog(page, "Change your password");
  await forced.waitFor();
  await page.keyboard.press("Escape");
  await choosePassword(forced);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expectBalance(page, "₱0.00");
});

test("the agents' page turns a member away, and has a new agent choose a password and consent", async ({
  page,
  server,
}) => {
  const [member, agent] = [await server.member(), await server.member({ type: 1, preset: true })];
  await page.goto("/agent");
  await fill(page, { Username: member.username, Password: PASSWORD });
  await button(page, "Log in").click();
  await expect(page.getByRole("alert")).toHaveText("Non-agents cannot log in.");

  await fill(page, { Username: agent.username });
  await button(page, "Log in").click();
  await choosePassword(dialog(page, "Change your password"));
  await fill(page, { Birthday: "1990-05-17" });
  await page.getByRole("checkbox").check();
  await button(page, "Continue").click();
  await expect(page).toHaveURL("/agentHome");
});

test("a trial account is stopped at real money, and offered a real one", async ({ page }) => {
  await page.goto("/login");
  await button(page, "Free play, with no account").click();
  await expectBalance(page, "₱0.00");
  await page.goto("/lottery");
  await button(page, /^Buy/).click();
  await expect(dialog(page, "Notice")).toContainText("A trial account cannot do this");
  await button(dialog(page, "Notice"), "Register now").click();
  await expect(dialog(page, "Register")).toBeVisible();

  await page.goto("/member");
  await expect(page.getByText("This needs a real account.")).toBeVisible();
  await button(page, "Register now").click();
  await expect(dialog(page, "Register")).toBeVisible();
});

test("a new tab is signed in by the open ones, and signing out ends both", async ({
  page,
  player,
  context,
}) => {
  const second = await context.newPage();
  await second.goto("/member");
  await expectBalance(second, "₱100.00");
  expect(JSON.stringify(await context.storageState({ indexedDB: true }))).not.toContain(
    player.token,
  );
  await signOut(page);
  await expect(dialog(second, "Log in")).toContainText("You have been signed out");
  await expect(second.getByText(player.username)).toHaveCount(0);
});

test("an open tab that answers late still signs the new one in", async ({
  page,
  player,
  context,
}) => {
  await page.evaluate(() => {
    const { postMessage } = BroadcastChannel.prototype;
    BroadcastChannel.prototype.postMessage = function (message) {
      if (message.kind === "signedIn") window.answer = () => postMessage.call(this, message);
    };
  });
  const second = await context.newPage();
  await second.goto("/member");
  const prompt = second.getByText("You are not logged in");
  await expect(prompt).toBeVisible();
  await page.waitForFunction(() => window.answer !== undefined, undefined, { polling: 100 });
  await page.evaluate(() => window.answer());
  await expect(second.getByText(player.username).first()).toBeVisible();
  await expect(second).toHaveURL(/\/member/);
  await expect(prompt).toBeHidden();
});

test("a notice sounds in one of two hidden tabs", async ({ page, player, context }) => {
  await context.addInitScript(() => {
    Object.defineProperty(document, "hidden", { get: () => window.isHidden === true });
    window.notes = 0;
    OscillatorNode.prototype.start = () => void window.notes++;
    OscillatorNode.prototype.stop = () => undefined;
  });
  await page.reload();
  await button(page, /^Notifications/).click();
  await page.getByRole("checkbox", { name: /sound/i }).check();
  const tabs = [page, await context.newPage()];
  await tabs[1].goto("/");
  await button(tabs[1], /^Notifications/).click();
  for (const tab of tabs) {
    await tab.keyboard.press("Escape");
    await expectLink(tab, "live");
    await tab.evaluate(() => Object.assign(window, { isHidden: true, notes: 0 }));
  }

  await player.message("Ping");
  for (const tab of tabs) await expect(toasts(tab)).toContainText("Ping");
  const notes = () => Promise.all(tabs.map((tab) => tab.evaluate(() => window.notes)));
  await expect.poll(async () => (await notes()).sort()).toEqual([0, 2]);
});

test("the security centre sets up each guard, and signs another device out", async ({
  page,
  player,
  server,
}) => {
  const elsewhere = await server.login(player.username);
  await page.goto("/member");
  const top = page.getByRole("dialog");
  const row = (name) => page.getByRole("main").getByRole("listitem").filter({ hasText: name });

  await button(page, "Edit profile").click();
  await button(top, "Gem").click();
  await fill(top, { Nickname: "<i>น้ำผึ้ง</i>" });
  await button(top, "Save").click();
  await expect(button(page, /^Account menu/)).toContainText("<i>น้ำผึ้ง</i>");

  await button(page, "Set up: Mobile number").click();
  await fill(top, { "Mobile number": newMobile(), "Login password": PASSWORD });
  await enterCode(top);
  await button(top, "Save").click();
  await expect(row("Mobile number")).toContainText("+639•••••");

  await button(page, "Set up: Payment password").click();
  await fill(top, {
    "New payment password": "111111",
    "Confirm payment password": "111111",
    "Login password": PASSWORD,
  });
  await button(top, "Set payment password").click();
  await button(page, "Change: Payment password").click();
  await button(top, "I forgot it").click();
  await enterCode(top);
  await fill(top, { "New payment password": "222222", "Confirm payment password": "222222" });
  await button(top, "Save").click();

  await button(page, "Set up: Authenticator app").click();
  await expect(top.getByRole("img", { name: /^QR code/ })).toBeVisible();
  const secret = (await top.locator("code").innerText()).replaceAll(" ", "");
  await fill(top, {
    "Verification code": new TOTP({ secret }).generate(),
    "Payment password": "222222",
  });
  await button(top, "Save").click();
  await button(top, "I have saved them").click();
  await expect(button(page, "Remove: Authenticator app")).toBeVisible();

  await button(page, "Sign out there").click();
  await expect(button(page, "Sign out there")).toHaveCount(0);
  expect((await server.send("GET", "/wps/member/info", { token: elsewhere })).status).toBe(401);
});
