import { act, fireEvent, screen } from "@testing-library/react";
import { expect, it, vi } from "vitest";
import { launchGame } from "../../src/protocol/games/calls";
import { withVirtualTime } from "../support/client";
import { after, renderPortal } from "../support/portal";

withVirtualTime();

const value = { url: "https://vendor.example/play", gameName: "Slow Boat", gameToken: "t" };

async function launchSlowly(reply) {
  const open = vi.fn(() => null);
  vi.stubGlobal("open", open);
  const portal = await renderPortal();
  portal.server.reply({ path: launchGame.path, delayMs: 6_000, ...reply });
  await portal.navigate("/?game=1001");
  await act(() => vi.dynamicImportSettled());
  await after(undefined, 5_000);
  expect(screen.getByRole("dialog").textContent).toContain("Loading");
  await after(undefined, 1_500);
  return { ...portal, open };
}

it("opens a game whose launch takes 6 s, and says so if its own window is then blocked", async () => {
  const { open, callsTo } = await launchSlowly({ value });
  expect(screen.getByTitle("Slow Boat").src).toBe(value.url);
  expect([callsTo(launchGame).length, open.mock.calls]).toEqual([1, []]);

  await after(() => fireEvent.click(screen.getByRole("button", { name: "Open in a new window" })));
  expect(screen.getByRole("alert").textContent).toContain("Popup blocked");
  expect(screen.getByTitle("Slow Boat").isConnected).toBe(true);
});

it("offers a retry, and leaves no window, when a launch fails after 6 s", async () => {
  const { open, server } = await launchSlowly({ status: 500 });
  server.reply({ path: launchGame.path, value });
  await after(() => fireEvent.click(screen.getByRole("button", { name: "Try again" })));
  expect(screen.getByTitle("Slow Boat").src).toBe(value.url);
  expect(open).not.toHaveBeenCalled();
});
