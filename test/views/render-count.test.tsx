import { rendered } from "../support/render-log";
import { screen } from "@testing-library/react";
import { expect, it } from "vitest";
import { bet, message, withVirtualTime } from "../support/client";
import { after, renderPortal } from "../support/portal";

withVirtualTime();

async function rendersCausedBy(action, ms) {
  rendered.length = 0;
  await after(action, ms);
  return [...rendered];
}

it("re-renders only the balance figure for a balance event", async () => {
  const { server } = await renderPortal();
  expect(await rendersCausedBy(() => server.event(bet(10_00)))).toEqual([
    "BalanceFigure",
    "TickingFigure",
  ]);
  expect(screen.getByTestId("balance").textContent).toBe("₱90.00");
});

it("stops animating a balance that streams, and animates the next calm change", async () => {
  const { server } = await renderPortal();
  const isStill = () => screen.getByTestId("balance").hasAttribute("data-streaming");
  await after(() => undefined, 1_000);
  const seen = [];
  for (const gapMs of [1_000, 150, 150, 1_000, 150]) {
    await after(() => server.event(bet(1_00)), gapMs);
    seen.push(isStill());
  }
  expect(seen).toEqual([false, false, false, true, false]);
});

it("leaves the balance and the page alone for a message", async () => {
  const { server } = await renderPortal();
  const names = await rendersCausedBy(() => server.event(message()));
  expect(names).toContain("MessagesButton");
  expect(
    names.filter((name) => ["BalanceFigure", "Header", "HomePage", "WinnerBoard"].includes(name)),
  ).toEqual([]);
});

it("renders nothing for heartbeats and polls that bring no news", async () => {
  const { server } = await renderPortal();
  const { status } = server.state.topics;
  expect(await rendersCausedBy(() => server.latest("status", status.data), 130_000)).toEqual([]);
});

it("paints a second of 1,000 events about ten times", async () => {
  const { server } = await renderPortal();
  rendered.length = 0;
  for (let count = 0; count < 1_000; count++) await after(() => server.event(bet(1)), 1);
  await after();

  expect(rendered.filter((name) => name === "BalanceFigure")).toHaveLength(11);
  expect(screen.getByTestId("balance").textContent).toBe("₱90.00");
});
