import { expect, it } from "vitest";
import { addFavourite, removeFavourite } from "../../src/protocol/games/calls";
import { connected, wait, withVirtualTime } from "../support/client";

withVirtualTime();

it("shows a change at once, and undoes it when the server fails", async () => {
  const { server, runtime, favourites } = await connected();
  server.reply({ path: addFavourite.path, status: 500, delayMs: 300 });
  runtime.changeFavourite({ nodeId: "a", favourite: true });
  runtime.changeFavourite({ nodeId: "b", favourite: true });
  expect([...favourites.ids]).toEqual(["a", "b"]);

  await wait(300);
  expect([[...favourites.ids], favourites.failure.nodeId]).toEqual([["b"], "a"]);
});

it.each([
  ["both arrived", 0, 0, []],
  ["neither arrived", 500, 500, []],
  ["only the first arrived", 0, 500, ["a"]],
])(
  "shows what the server holds after an add and a remove went unanswered: %s",
  async (_case, adding, removing, held) => {
    const { server, runtime, favourites } = await connected();
    server.reply({ path: addFavourite.path, status: adding, delayMs: 3_000 });
    server.reply({ path: removeFavourite.path, status: removing, delayMs: 3_000 });
    runtime.changeFavourite({ nodeId: "a", favourite: true });
    await wait(1_500);
    runtime.changeFavourite({ nodeId: "a", favourite: false });
    await wait(10_000);
    expect([[...favourites.ids], [...server.account.favourites]]).toEqual([held, held]);
  },
);

it("goes back to what was confirmed while the server cannot be asked", async () => {
  const { server, runtime, favourites } = await connected();
  server.reply({ path: addFavourite.path, status: 500, delayMs: 3_000 });
  runtime.changeFavourite({ nodeId: "a", favourite: true });
  await wait(1_500);
  server.link("down");
  runtime.changeFavourite({ nodeId: "a", favourite: false });
  await wait(10_000);
  expect([...favourites.ids]).toEqual([]);
});

it("takes one change a second for each game", async () => {
  const { server, runtime, favourites, callsTo } = await connected();
  const change = (favourite) => runtime.changeFavourite({ nodeId: "a", favourite });
  change(true);
  await wait(999);
  change(false);
  expect([[...favourites.ids], callsTo(removeFavourite)]).toEqual([["a"], []]);

  await wait(1);
  await wait(0);
  expect([favourites.ids.size, server.account.favourites.size]).toEqual([0, 0]);
});

it("forgets them with the login, and loads them with the next", async () => {
  const { server, runtime, favourites } = await connected();
  server.account.favourites.add("a");
  runtime.signOut();
  expect(favourites.ids).toBeNull();

  await wait(100);
  server.account.signedIn = true;
  runtime.signIn(server.account.token);
  await wait(100);
  expect([...favourites.ids]).toEqual(["a"]);
});
