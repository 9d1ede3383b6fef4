import { fireEvent, screen } from "@testing-library/react";
import { expect, it } from "vitest";
import { getAnnouncements } from "../../src/protocol/content/announcement-calls";
import { getHotGames } from "../../src/protocol/games/calls";
import { withVirtualTime } from "../support/client";
import { after, loaded, renderPortal } from "../support/portal";
import { click } from "../support/screen";

withVirtualTime();

const dialog = (name) => screen.queryByRole("dialog", { name });
const title = () => screen.getByRole("heading", { level: 1 }).textContent;

it.each([
  ["Favourites", "Favourite games"],
  ["Recent", "Recent games"],
])("asks a visitor who picks %s to log in, and then shows that page", async (entry, page) => {
  const { run } = await renderPortal({ route: "/nowhere", signedIn: false });
  await click(entry);
  await loaded();
  expect(dialog("Log in")).not.toBeNull();
  await run({ action: "login" });
  expect(title()).toBe(page);
});

it("asks a visitor at /chat to log in, and then opens the room", async () => {
  const { run } = await renderPortal({ route: "/chat", signedIn: false });
  await loaded();
  expect(dialog("Log in")).not.toBeNull();
  await run({ action: "login" });
  await loaded();
  expect(dialog("Chat room")).not.toBeNull();
});

it("brings a member whose login ended in the mall back to the mall", async () => {
  const { server, run } = await renderPortal({ route: "/pointMall" });
  await after(() => server.revoke());
  await loaded();
  expect(dialog("Log in")).not.toBeNull();
  await run({ action: "login" });
  expect(title()).toBe("Points mall");
});

it("offers a trial account in the mall a real one", async () => {
  await renderPortal({ route: "/pointMall", member: { type: 4 } });
  await click("Register now");
  await loaded();
  expect(dialog("Register")).not.toBeNull();
});

it("shows an agent their id, and takes them home when they sign out of their centre", async () => {
  const { navigate, login } = await renderPortal({ route: "/nowhere", member: { type: 1 } });
  await after(() =>
    fireEvent.keyDown(screen.getByRole("button", { name: /^Account menu/ }), { key: "Enter" }),
  );
  expect(screen.getByRole("menu").textContent).toContain(`ID: ${login.member.id}`);

  await navigate("/agentHome/agentManual");
  await click("Sign out");
  await click("Sign out");
  await loaded();
  expect([login.status, screen.queryByTestId("winner-board")]).toEqual([
    "visitor",
    expect.anything(),
  ]);
});

it("shows a member's popup once, outside their centre, and again to the next member in that tab", async () => {
  const { server, runtime, navigate } = await renderPortal({ route: "/support" });
  const popup = [{ id: "p", title: "Hello", execution: "A" }];
  server.reply({ path: getAnnouncements.path, value: { popup }, always: true });
  await navigate("/member/transferFund");
  await loaded();
  expect(dialog("Hello")).toBeNull();
  await navigate("/rng");
  await click("Close");
  await navigate("/");
  expect(dialog("Hello")).toBeNull();

  const { token } = server.state.addAccount({ member: { username: "next" } });
  await after(() => runtime.signIn(token));
  await loaded();
  expect(dialog("Hello")).not.toBeNull();
});

it("leads from a row that stands for a vendor to that vendor's games", async () => {
  const { server, navigate } = await renderPortal({ route: "/nowhere" });
  const list = [
    { gameName: "Monsoon", gameType: "RNG", vassalage: "MONSOON", isGame: "VASSALAGE" },
  ];
  server.reply({ path: getHotGames.path, value: { list }, always: true });
  await navigate("/");
  expect(screen.getByRole("link", { name: "Monsoon" }).getAttribute("href")).toBe(
    "/rng?vassalage=MONSOON",
  );
});
