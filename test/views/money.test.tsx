import { createEvent, fireEvent, screen, within } from "@testing-library/react";
import { describe, expect, it, vi } from "vitest";
import english from "../../locales/en.json";
import { FRESH_MS } from "../../streams/queries";
import { getAnnouncements } from "../../src/protocol/content/announcement-calls";
import { getPayoutAccounts } from "../../src/protocol/cashier/payout-account-calls";
import { getProtection } from "../../src/protocol/protection/calls";
import { getMemberInfo } from "../../src/protocol/accounts/member-calls";
import { getUpline, transferToUpline } from "../../src/protocol/cashier/wallet-calls";
import { getWithdrawalDesk } from "../../src/protocol/cashier/withdrawal-calls";
import { DEFAULT_SETTINGS } from "../../src/protocol/settings";
import { deposit, withVirtualTime } from "../support/client";
import { after, loaded, renderPortal } from "../support/portal";
import { click, type } from "../support/screen";

withVirtualTime();

/** StrictMode asks twice, and the page may have several readers. */
function answerAlways(server, { path }, value) {
  for (let reply = 0; reply < 6; reply++) server.reply({ path, value });
}

describe("a form that sends money", () => {
  async function openForm() {
    const portal = await renderPortal();
    answerAlways(portal.server, getUpline, { enabled: true, upline: "captain" });
    await portal.navigate("/member/transferUpline");
    await loaded();
    // The transfer has the same path.
    portal.server.rest.script.length = 0;
    await type("Payment password", "246810");
    return portal;
  }

  it.each(["1,000.50", "₱ 1 000.50", "１，０００．５０"])("reads %s as 1000.50", async (text) => {
    const { callsTo } = await openForm();
    await type("Amount", text);
    await click("Send to captain");
    await loaded();
    expect(callsTo(transferToUpline).flatMap(({ input }) => input.amount ?? [])).toEqual([1000_50]);
  });

  it("keeps what was typed through a refusal, and puts the message on its field", async () => {
    const { server } = await openForm();
    server.reply({ path: transferToUpline.path, status: 409, errorCode: "insufficient_funds" });
    await type("Amount", "500");
    await click("Send to captain");
    await loaded();

    const amount = screen.getByLabelText("Amount");
    expect([amount.value, amount.getAttribute("aria-invalid")]).toEqual(["500", "true"]);
    await type("Amount", "50");
    expect(screen.queryByRole("alert")).toBeNull();
  });

  it("is not sent by the Enter that ends an input method's word", async () => {
    await openForm();
    const remark = screen.getByLabelText("Remark");
    const enters = [true, false].map((isComposing) =>
      createEvent.keyDown(remark, { key: "Enter", isComposing }),
    );
    for (const enter of enters) fireEvent(remark, enter);
    expect(enters.map(({ defaultPrevented }) => defaultPrevented)).toEqual([true, false]);
  });
});

describe("a notice in a hidden tab", () => {
  async function withDesktop(permission) {
    const shown = [];
    function Notification(title, { body }) {
      shown.push(`${title}: ${body}`);
    }
    const requestPermission = async () => permission;
    vi.stubGlobal("Notification", Object.assign(Notification, { permission, requestPermission }));
    const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    return { ...(await renderPortal()), shown, hidden };
  }

  it("reaches the desktop only after opting in, once, and under the mask", async () => {
    const { server, runtime, shown, hidden } = await withDesktop("granted");
    await after(() => server.event(deposit(1_00)));
    await click(/^Notifications/);
    await click("Show desktop notifications", "checkbox");

    await after(() => server.event(deposit(2_00)));
    await after(() => runtime.setPreferences({ masked: true }));
    await after(() => server.event(deposit(3_00)));
    hidden.mockReturnValue(false);
    await after(() => server.event(deposit(4_00)));

    expect(shown).toEqual([
      "Deposit credited: ₱2.00 was added to your balance.",
      "Deposit credited: ₱****** was added to your balance.",
    ]);
  });

  it("says so when the browser refuses", async () => {
    await withDesktop("denied");
    await click(/^Notifications/);
    await click("Show desktop notifications", "checkbox");
    expect(within(screen.getByRole("dialog")).getByRole("alert").textContent).toMatch(
      /does not allow notifications/,
    );
  });
});

it("takes the home page's banners away when the member is excluded", async () => {
  const { server, navigate } = await renderPortal();
  const banner = {
    id: "b",
    title: "Double your luck",
    content: "",
    at: "2026-01-01T00:00:00Z",
    groupName: "w_home",
    url: "/b.svg",
    linkageType: "NONE",
  };
  await navigate("/nowhere");
  await after(() => undefined, FRESH_MS + 1);
  answerAlways(server, getAnnouncements, {
    banners: [banner],
    player: [],
    popup: [],
    promotion: [],
  });
  await navigate("/");
  await loaded();
  expect(screen.getAllByText(banner.title)).not.toEqual([]);

  answerAlways(server, getProtection, {
    limits: [],
    exclusion: { kind: "timeOut", until: "2099-01-01T00:00:00.000Z" },
    realityCheckMinutes: null,
    dueCheck: null,
    rules: DEFAULT_SETTINGS,
  });
  await after(() => server.event({ type: "protection.changed" }));
  expect(screen.queryByText(banner.title)).toBeNull();
});

it("carries the focus through the steps of a first withdrawal", async () => {
  const { server, navigate, login } = await renderPortal();
  const answer = ({ path }, value) => server.reply({ path, method: "GET", value, always: true });
  answer(getMemberInfo, { ...login.member, hasPaymentPassword: false });
  await after(() => server.event({ type: "protection.changed" }));
  await navigate("/member/withdraw");
  await type(english.paymentPassword.new, "246810");
  await type(english.paymentPassword.confirm, "246810");
  await type(english.security.guards.password.title, "correct horse");
  answer(getMemberInfo, { ...login.member, hasPaymentPassword: true });
  await click(english.paymentPassword.set);
  await loaded();
  expect(document.activeElement.name).toBe("provider");

  await type(english.payout.providers.bank, "Harbour Bank");
  await type(english.payout.number, "12345678");
  await type(english.payout.holder, "Test Payee");
  await type("Payment password", "246810");
  answer(getPayoutAccounts, { accounts: [{ id: "a1" }] });
  await click(english.payout.save);
  await loaded();
  expect(document.activeElement).toBe(screen.getByLabelText("Amount"));
});

it("takes the offers out of an excluded member's menus, and leaves the way to give a bonus up", async () => {
  const { server, navigate, login } = await renderPortal();
  const names = /^(Promos|Promotions|Bonus|Missions|Points mall|Rebate|Reward centre)$/;
  async function entries() {
    const found = new Set();
    for (const path of ["/rng", "/member/transferFund"]) {
      await navigate(path);
      for (const { textContent } of screen.queryAllByText(names)) found.add(textContent);
    }
    return found;
  }
  expect((await entries()).size).toBeGreaterThan(5);

  server.reply({ path: getMemberInfo.path, value: { ...login.member, excluded: true } });
  await after(() => server.event({ type: "protection.changed" }));
  expect([...(await entries())]).toEqual(["Reward centre"]);
});

it("says how much of a withdrawal has been received, and how much remains", async () => {
  const { server, navigate } = await renderPortal();
  const parts = [
    [100_00, "received"],
    [50_00, "paid"],
    [20_00, "disputed"],
    [5_00, "refunded"],
  ].map(([amount, status]) => ({ id: status, amount, status }));
  const recent = [{ amount: 475_00, held: 300_00, status: "paid", parts }];
  server.reply({ path: getWithdrawalDesk.path, value: { recent }, always: true });
  await navigate("/member/withdraw");
  expect(screen.getByRole("article").textContent).toContain(
    "Received so far: ₱100.00. Remaining: ₱370.00.",
  );
});
