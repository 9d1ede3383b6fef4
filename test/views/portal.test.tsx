import { fireEvent, screen, within } from "@testing-library/react";
import { describe, expect, it, vi } from "vitest";
import { createDeposit } from "../../src/protocol/cashier/deposit-calls";
import { getHotGames } from "../../src/protocol/games/calls";
import { saveLanguage } from "../../src/protocol/accounts/member-calls";
import { deposit, message, withVirtualTime } from "../support/client";
import { after, loaded, renderPortal } from "../support/portal";

withVirtualTime();

const click = (name, scope = screen) =>
  after(() => fireEvent.click(scope.getByRole("button", { name })));
const type = (label, value) =>
  after(() => fireEvent.change(screen.getByLabelText(label), { target: { value } }));
const dialog = () => within(screen.getByRole("dialog"));
const toasts = () => [...screen.getByRole("log").children].map((toast) => toast.textContent);

it("has one socket through StrictMode, a login and ten route changes, and none after logout", async () => {
  const { server, runtime, navigate } = await renderPortal({}, { signedIn: false });
  const memberSockets = () => server.sockets.peers.filter(({ auth }) => auth.token);

  await navigate("/login");
  await loaded();
  await type("Username", "player");
  await type("Password", "any password");
  await click("Log in", dialog());
  for (let change = 0; change < 10; change++) await navigate(change % 2 ? "/" : "/home");
  expect([server.sockets.peers.length, memberSockets().length]).toEqual([1, 1]);

  await after(runtime.signOut, 60_000);
  expect(memberSockets()).toEqual([]);
  expect(server.sockets.handshakes.filter(({ token }) => token)).toHaveLength(1);
  expect(screen.queryByTestId("balance")).toBeNull();
});

describe("notices", () => {
  it.each([
    [deposit(50_00), "Deposit credited₱50.00 was added to your balance."],
    [
      { type: "deposit.failed", data: { amount: 50_00, expired: true } },
      "Deposit expired₱50.00 was not added to your balance.",
    ],
    [
      { type: "withdrawal.updated", data: { amount: 9_00, status: "approved" } },
      "Withdrawal approvedAmount: ₱9.00",
    ],
    [
      { type: "wallet.changed", data: { amount: -3_00 } },
      "Balance updated₱3.00 was taken from your balance.",
    ],
    [message("<b>Hi</b> {{amount}}"), "New message<b>Hi</b> {{amount}}"],
    [{ type: "contract.requested", data: { kind: "hourly" } }, "New contract requestHourly salary"],
    [
      { type: "salary.settled", data: { amount: 60_00 } },
      "Real-time salary₱60.00 was added to your balance.",
    ],
  ])("words %j", async (event, text) => {
    const { server } = await renderPortal();
    await after(() => server.event(event));
    expect(toasts()).toEqual([text]);
  });

  it("keeps a toast until the tab has been in view long enough", async () => {
    const { server } = await renderPortal();
    const hidden = vi.spyOn(document, "hidden", "get").mockReturnValue(true);
    await after(() => server.event(deposit(1_00)));
    await after(null, 60_000);
    expect(toasts()).toHaveLength(1);

    hidden.mockRestore();
    await after(() => fireEvent(document, new Event("visibilitychange")));
    await after(null, 8_000);
    expect(toasts()).toEqual([]);
  });
});

it("opens the login popup when the server ends the login", async () => {
  const { server } = await renderPortal();
  await after(() => server.revoke());
  expect(dialog().getByRole("alert").textContent).toContain("You have been signed out");
});

it("counts unread messages in the badge and the tab's title", async () => {
  const { server } = await renderPortal();
  expect([screen.queryByTestId("unread-badge"), document.title]).toEqual([null, "Riverboat"]);
  await after(() => server.event(message(), message()));
  expect([screen.getByTestId("unread-badge").textContent, document.title]).toEqual([
    "2",
    "(2) Riverboat",
  ]);
});

it("shows the age of the balance while offline", async () => {
  const { server } = await renderPortal();
  await after(() => server.link("down"), 2_000);
  await after(null, 120_000);
  expect(screen.getByTestId("link-status").dataset.state).toBe("offline");
  expect(screen.getByText("Updated 2 min. ago")).toBeTruthy();
});

it("offers a retry where a section failed, and keeps the rest", async () => {
  const { server, navigate } = await renderPortal({ route: "/nowhere" });
  // StrictMode asks twice.
  for (const status of [500, 500]) server.reply({ path: getHotGames.path, status });
  await navigate("/home");
  await after();
  const games = within(screen.getByRole("region", { name: "Hot games" }));
  expect(screen.getByTestId("winner-board").textContent).toContain("No wins");

  await click("Try again", games);
  expect(games.getByText("No data")).toBeTruthy();
});

describe("the deposit form", () => {
  async function openForm() {
    const portal = await renderPortal();
    await click("Deposit", within(screen.getByRole("banner")));
    await loaded();
    return portal;
  }

  it.each([
    ["", "Enter an amount."],
    ["0", "The amount must be more than zero."],
    ["-100", "The amount cannot be negative."],
    ["1,00", "Commas and spaces only separate thousands. Use a point for decimals."],
    ["1e3", "Use digits and at most one decimal point, such as 1000.50."],
    ["100.005", "Use at most 2 decimal places."],
    ["99.99", "The minimum is ₱100.00."],
    ["50,000.01", "The maximum is ₱50,000.00."],
  ])("answers %j with its cause, keeps it and sends nothing", async (text, problem) => {
    const { callsTo } = await openForm();
    await type("Amount", text);
    await click("Continue to payment");
    expect(dialog().getByRole("alert").textContent).toBe(problem);
    expect([screen.getByLabelText("Amount").value, callsTo(createDeposit)]).toEqual([text, []]);
  });

  it("sends one order for a double click, and offers a link if the window was blocked", async () => {
    const { server, callsTo } = await openForm();
    vi.spyOn(window, "open").mockReturnValue(null);
    const order = {
      id: "d",
      amount: 1000_50,
      status: "pending",
      paymentUrl: "http://pay.invalid/d",
    };
    server.reply({ path: createDeposit.path, value: order, delayMs: 100 });
    await type("Amount", "₱ 1 000.50");
    const submit = screen.getByRole("button", { name: "Continue to payment" });
    await after(() => [submit, submit].forEach((button) => button.click()));

    expect(callsTo(createDeposit).map(({ input }) => input)).toEqual([
      { amount: 1000_50, channel: "sandbox" },
    ]);
    expect(dialog().getByText(/blocked the payment page/)).toBeTruthy();
    expect(dialog().getByRole("link").href).toBe(order.paymentUrl);
  });
});

it("saves a chosen language, and stops once the server has it", async () => {
  const { server, runtime } = await renderPortal();
  const saves = () => server.rest.requests.filter(({ path }) => path === saveLanguage.path).length;
  await after(() => runtime.setPreferences({ language: "TH" }));
  await loaded();
  const settled = saves();
  await after(null, 60_000);
  expect(settled).toBeGreaterThan(0);
  expect(saves()).toBe(settled);
});
