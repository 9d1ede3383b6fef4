import { describe, expect, it } from "vitest";
import { PASSWORD } from "../support/api";
import { customer, decide, PNG } from "../support/cashier";
import { listen, withServer } from "../support/server";

const server = withServer();
const read = (path) => server.must(server.ops("GET", `/ops/${path}`));
const post = (path, body) => server.ops("POST", `/ops/${path}`, body);

describe("a deposit under review", () => {
  async function underReview() {
    const member = await customer(server);
    const order = await member.order(200_00);
    await server.pay({ ...order, amount: 150_00 });
    return { member, order };
  }

  it("is credited once, for no more than was reported", async () => {
    const { member, order } = await underReview();
    expect((await read("deposits?status=review")).content).toMatchObject([
      { id: order.id, username: member.username, amount: 200_00, paid: 150_00 },
    ]);
    expect((await read("queues")).deposits).toBe(1);

    const approve = (amount) => post(`deposits/${order.id}/approve`, { amount });
    expect((await approve(200_00)).message).toMatch(/^amount: /);
    const tries = await Promise.all([approve(150_00), approve(150_00)]);
    expect(tries.map(({ status }) => status).sort()).toEqual([200, 409]);
    await server.pay(order);

    expect(await member.balance()).toBe(150_00);
    expect((await member.record("deposits")).content).toMatchObject([
      { amount: 150_00, status: "credited" },
    ]);
    expect((await read("queues")).deposits).toBe(0);
    expect((await server.audit()).balanced).toBe(true);
  });

  it("is not credited against an exclusion, and stays rejected whatever the provider repeats", async () => {
    const { member, order } = await underReview();
    await server.must(member.post("exclusions", { days: 1 }));
    const approval = await post(`deposits/${order.id}/approve`, { amount: 150_00 });
    expect(approval.errorCode).toBe("excluded");

    await server.must(post(`deposits/${order.id}/reject`, { reason: "Sent back" }));
    expect((await server.pay(order)).value.status).toBe("failed");
    expect(await member.balance()).toBe(0);
    expect((await member.events()).map(({ type }) => type)).toContain("deposit.failed");
  });
});

it("moves a withdrawal from queue to queue, and keeps a part payment among the payouts", async () => {
  const member = await customer(server, { balance: 500_00 });
  const withdrawal = await server.must(member.withdraw(300_00));
  expect(await read("queues")).toMatchObject({ withdrawals: 1, payouts: 0 });
  await decide(server, withdrawal, "approve");
  await decide(server, withdrawal, "pay", { amount: 100_00 });
  expect(await read("queues")).toMatchObject({ withdrawals: 0, payouts: 1 });
  expect((await read("withdrawals?status=payable")).content).toMatchObject([{ held: 200_00 }]);
  await decide(server, withdrawal, "pay");
  expect((await read("withdrawals?status=payable")).content).toEqual([]);
});

describe("members", () => {
  it("are found by name, number and group, with their records", async () => {
    const top = await server.member({ username: "findtop", type: 1 });
    const below = await customer(server, { username: "findsub", uplineId: top.id, balance: 7_00 });
    await server.query(`update members set mobile = '+639171234567' where id = '${below.id}'`);
    const found = async (query) =>
      (await read(`members?${new URLSearchParams(query)}`)).content.map((row) => row.username);

    expect(await found({ search: "FIND" })).toEqual(["findsub", "findtop"]);
    expect(await found({ search: "find", group: "topAgent" })).toEqual(["findtop"]);
    expect(await found({ search: "0917 123 4567" })).toEqual(["findsub"]);
    expect(await found({ search: "%" })).toEqual([]);
    expect(await read(`members/${top.id}`)).toMatchObject({ role: "agent", teamSize: 1 });
    expect(await read(`members/${below.id}`)).toMatchObject({
      upline: { username: "findtop" },
      wallet: { balance: 7_00 },
    });
    expect((await read(`members/${below.id}/transactions`)).totals.net).toBe(7_00);
    expect((await read(`members/${top.id}/transactions`)).content).toEqual([]);
  });

  it("are kept out by a lock, while a round that has begun still settles", async () => {
    const member = await server.member({ balance: 10_00 });
    const { vendor } = await member.play();
    await server.must(vendor("bet", "begun", { amount: 1_00 }));
    const socket = listen(server, { token: member.token });
    await socket.first("events");

    await server.must(post(`members/${member.id}/lock`, { reason: "Checks" }));
    await socket.first("revoked");
    const body = { username: member.username, password: PASSWORD, type: "username" };
    const login = () => server.send("POST", "/wps/session/login", { body });
    expect((await login()).errorCode).toBe("account_locked");
    expect((await vendor("bet", "new", { amount: 1_00 })).success).toBe(false);
    expect((await vendor("win", "begun", { amount: 3_00 })).value.balance).toBe(12_00);

    await server.must(post(`members/${member.id}/unlock`));
    expect((await login()).status).toBe(200);
  });
});

it("lists the house's contracts, and each type's thinnest edge", async () => {
  const agent = await server.member({ type: 1 });
  const tiers = [{ ratePpm: 10_000 }];
  const { id } = await server.must(
    post("contracts", { downlineId: agent.id, kind: "daily", tiers }),
  );
  expect((await read(`contracts?downlineId=${agent.id}`)).content).toMatchObject([
    { id, upline: null, status: "pending", tiers },
  ]);
  const { edges, unknownGames } = await read("edges");
  expect(edges).toContainEqual(expect.objectContaining({ gameType: "LOTT", edgePpm: 50_000 }));
  expect([Math.min(...edges.map(({ edgePpm }) => edgePpm)), unknownGames]).toEqual([30_000, 0]);
});

it("publishes a picture, edits a banner, and tells open pages each time", async () => {
  const socket = listen(server);
  const revision = () => socket.topic("status").at(-1)?.data.revisions.announcements;
  const { url } = await server.must(post("images", { data: PNG.toString("base64") }));
  const picture = await fetch(server.url + url);
  expect(Buffer.from(await picture.arrayBuffer())).toEqual(PNG);
  expect(picture.headers.get("cache-control")).toContain("immutable");
  expect((await post("images", { data: btoa("<svg/>") })).errorCode).toBe("not_an_image");

  const banner = {
    kind: "banner",
    groupName: "w_home",
    url,
    linkage: { linkageType: "NONE" },
    texts: { EN: { title: "First", content: "Words" } },
  };
  const { id } = await server.must(post("announcements", banner));
  const shown = async () =>
    (await server.send("GET", "/wps/relay/MCSFE_getListAnnouncements")).value.banners.some(
      (one) => one.id === id,
    );
  await expect.poll(revision, { timeout: 5_000 }).toBe(1);
  expect(await shown()).toBe(true);

  await server.must(server.ops("PUT", `/ops/announcements/${id}`, { ...banner, enabled: false }));
  await expect.poll(revision, { timeout: 5_000 }).toBe(2);
  expect(await shown()).toBe(false);
  expect((await read("announcements?kind=banner")).content.at(-1)).toMatchObject({
    ...banner,
    enabled: false,
  });
});

it("lists help as it was written, and refuses a colour by name", async () => {
  const texts = { EN: { title: "Our terms", content: "<p>{{brand}}</p>" } };
  await server.must(server.ops("PUT", "/ops/help/term", { texts }));
  const { content } = await read("help");
  expect(content.find(({ id }) => id === "term")).toEqual({
    id: "term",
    texts,
    source: "replaced",
  });
  expect(Object.keys(content[0].texts).sort()).toEqual(["EN", "TH", "TY"]);

  const refused = await server.ops("PATCH", "/ops/settings", { brand: "X", accentColour: "red;" });
  expect(refused.message).toMatch(/^accentColour: /);
  expect(await read("settings")).toMatchObject({ brand: "Riverboat", accentColour: null });
});

it("moves a banner past the next that is up in its own place, and no further than the end", async () => {
  const ids = {};
  for (const [title, more] of [
    ["A"],
    ["other", { groupName: "w_reg" }],
    ["off", { enabled: false }],
    ["B"],
    ["C"],
  ]) {
    const texts = { EN: { title, content: "Words" } };
    const banner = {
      kind: "banner",
      groupName: "w_home",
      url: "/b.svg",
      linkage: { linkageType: "NONE" },
      texts,
      ...more,
    };
    ids[title] = (await server.must(post("announcements", banner))).id;
  }
  const move = (title, direction) => post(`announcements/${ids[title]}/move`, { direction });
  const atHome = (banners) =>
    banners.filter(({ groupName, enabled }) => groupName === "w_home" && enabled !== false);
  const shown = async () =>
    atHome((await server.send("GET", "/wps/relay/MCSFE_getListAnnouncements")).value.banners);
  const lastThree = async () =>
    (await shown())
      .slice(-3)
      .map(({ title }) => title)
      .join("");

  expect([(await move("B", "up")).value, await lastThree()]).toEqual([{ moved: true }, "BAC"]);
  expect([(await move("A", "down")).value, await lastThree()]).toEqual([{ moved: true }, "BCA"]);
  expect([(await move("A", "down")).value, await lastThree()]).toEqual([{ moved: false }, "BCA"]);
  expect((await move("off", "up")).errorCode).toBe("announcement_not_found");

  const listed = atHome((await read("announcements?kind=banner&order=byPlace")).content);
  expect(listed.map(({ id }) => id)).toEqual((await shown()).map(({ id }) => id));
});
