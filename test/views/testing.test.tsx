import { screen, waitFor } from "@testing-library/react";
import { expect, it } from "vitest";
import { MEMBER_PAGES } from "../../src/app/centres/member-pages";
import { GAME_TYPES } from "../../src/protocol/games/catalogue";
import { renderPortal } from "../../src/replay/testing/testing";
import { categoryPath } from "../../src/widgets/games/category-looks";
import { deposit } from "../support/client";

const balance = () => screen.getByTestId("balance").textContent;

it("plays a file as time is advanced", async () => {
  const portal = await renderPortal("test/scenarios/offline-catch-up.jsonl");
  await portal.advance(2_900);
  expect([balance(), portal.state().link.status]).toEqual(["₱100.00", "offline"]);
  await portal.play();
  expect(balance()).toBe("₱150.00");
});

it("emits, drops and cuts by hand, and lets waitFor move the clock", async () => {
  const { emit, drop, link } = await renderPortal({ wallet: { balance: 1_00 } });
  await drop(deposit(1_00));
  expect(balance()).toBe("₱1.00");
  await emit(deposit(1_00));
  expect(balance()).toBe("₱3.00");
  await link("socket-down");
  await drop(deposit(1_00));
  await waitFor(() => expect(balance()).toBe("₱4.00"), { timeout: 6_000 });
});

it("navigates and hides the tab as the scenario says, in the language asked for", async () => {
  const lines = [
    { route: "/nowhere" },
    { at: 100, action: { type: "navigate", to: "/" } },
    { at: 200, action: "hide" },
  ];
  const { play } = await renderPortal(lines, { language: "TH" });
  expect([screen.queryByTestId("winner-board"), document.documentElement.lang]).toEqual([
    null,
    "th",
  ]);
  await play();
  expect([screen.queryByTestId("winner-board"), document.hidden]).toEqual([
    expect.anything(),
    true,
  ]);
});

it("rejects at a failed expect and at an unsound event", async () => {
  const { play, emit } = await renderPortal([{}, { at: 50, expect: { "wallet.balance": 1 } }]);
  await expect(play()).rejects.toThrow("line 2, at 50 ms: wallet.balance: expected 1, actual 0");
  await expect(emit({ type: "deposit" })).rejects.toThrow('unknown event.type "deposit"');
});

it("plays the example that uses the screen", async () => {
  const { play, state } = await renderPortal("test/scenarios/screen.jsonl");
  await play();
  expect(state().badges.messages).toBe(0);
});

it("says what was on the screen instead", async () => {
  const { run } = await renderPortal({
    wallet: { balance: 12_00 },
    badges: { messages: 12 },
    route: "/member/depositv2",
  });
  const failing = [
    [{ see: { testId: "balance", text: "₱13.00" } }, 'actual ["₱12.00"]'],
    [{ see: { testId: "unread-badge", text: "1" } }, 'actual ["12"]'],
    [{ see: { testId: "balance", absent: true } }, 'actual ["₱12.00"]'],
    [{ see: { text: "continue to payment", exact: true } }, 'actual ["Continue to payment"'],
    [{ see: { text: "Amount", within: { testId: "balanse" } } }, 'actual ["balance"'],
    [{ click: { role: "button", name: "Continue to paymnet" } }, 'actual ["Continue to payment"'],
    [{ fill: { label: "Amout", value: 1 } }, 'actual ["Amount"'],
  ];
  for (const [line, told] of failing) await expect(run(line)).rejects.toThrow(told);
  await run({ fill: { label: "Amount", value: 250 } });
  await run({ see: { label: "amount", text: "250" } });
});

it("renders every screen on a one-line scenario, with no failed call", async () => {
  const { navigate } = await renderPortal('{"scenario":1,"member":{"type":1}}');
  // The charts can be imported only once the page has a `matchMedia`.
  const { agentMenu } = await import("../../src/app/centres/agent-pages");
  const routes = [
    ...["/", "/help", "/favorite", "/recent", "/mirrors", "/download", "/lottery"],
    ...GAME_TYPES.map(categoryPath),
    ...MEMBER_PAGES.map(({ name }) => `/member/${name}`),
    ...agentMenu([]).map(({ name }) => `/agentHome/${name}`),
  ];
  for (const route of routes) {
    await navigate(route);
    const trouble = [...screen.queryAllByRole("alert"), ...screen.queryAllByText("Loading…")];
    const texts = trouble.map(({ textContent }) => textContent);
    // jsdom has no canvas to draw a QR code on.
    expect([route, texts.filter((text) => text !== "Image load error")]).toEqual([route, []]);
  }
});
