import { afterEach, describe, expect, it } from "vitest";
import { revealPath } from "../../src/features/service/reveal-path";
import { DEFAULT_SERVICE_SETTINGS } from "../support/settings";
import { obfuscate } from "../../src/server/modules/settings/service-info";
import { PASSWORD } from "../support/api";
import { listen, withServer } from "../support/server";

const server = withServer({ TRUST_PROXY: "127.0.0.1,10.0.0.0/8" });
afterEach(() => server.settings({ ...DEFAULT_SERVICE_SETTINGS, brand: "Riverboat" }));

const STATUS = "/wps/system/status";
const GAMES = "/wps/relay/GCSGAME_gameList";
const get = (path, headers) => server.send("GET", path, { headers });
const from = (addresses) => ({ "x-forwarded-for": addresses });

describe("maintenance", () => {
  it("stops play and logins, and lets what was begun settle", async () => {
    const member = await server.member({ balance: 100_00 });
    const { vendor } = await member.play();
    const order = await member.order(200_00);
    await server.must(vendor("bet", "won", { amount: 10_00 }));
    await server.must(vendor("bet", "undone", { amount: 5_00, transactionId: "bet-2" }));
    await server.settings({ maintenance: true });

    const refused = [
      await get(GAMES),
      await member.call("POST", "/wps/v2/deposits", { amount: 100_00, channel: "sandbox" }),
      await member.call("POST", "/wps/session/login", { ...member, password: PASSWORD }),
      await vendor("bet", "new", { amount: 1_00 }),
    ];
    expect(refused.map(({ status, errorCode }) => `${status} ${errorCode}`)).toEqual(
      Array(4).fill("503 maintenance"),
    );

    await server.must(vendor("win", "won", { amount: 30_00 }));
    await server.must(vendor("rollback", "undone", { betTransactionId: "bet-2" }));
    await server.must(server.pay(order));
    await server.must(member.adjust(1_00));
    await server.must(get("/healthz"));
    expect((await member.snapshot()).wallet.balance).toBe(321_00);
  });

  it("reaches an open socket as it begins and ends", async () => {
    const visitor = listen(server);
    const told = () => visitor.topic("status").map(({ data }) => data.maintenance);
    await expect.poll(told).toEqual([false]);
    await server.settings({ maintenance: true });
    await expect.poll(told).toEqual([false, true]);
    await server.settings({ maintenance: false });
    await expect.poll(told).toEqual([false, true, false]);
  });
});

describe("a region block", () => {
  it.each([
    ["203.0.113.9", true],
    ["203.0.114.9", false],
    ["::ffff:203.0.113.9", true],
    ["203.0.113.9:50123", true],
    ["[2001:db8::7]:443", true],
    ["198.51.100.1, 203.0.113.9, 10.1.1.1", true],
    ["203.0.113.9, 198.51.100.1", false],
    ["unknown", false],
  ])("takes a caller forwarded as %s for blocked: %s", async (addresses, blocked) => {
    await server.settings({ blockedRanges: ["203.0.113.0/24", "2001:db8::/32"] });
    expect((await get(STATUS, from(addresses))).value.regionRestriction).toBe(blocked);
    expect((await get(GAMES, from(addresses))).errorCode).toBe(
      blocked ? "region_restricted" : undefined,
    );
  });

  it("believes a trusted proxy about the address and the country, and nobody else", async () => {
    await server.settings({ blockedCountries: ["AQ"], countryHeader: "X-Country" });
    const headers = { ...from("203.0.113.9"), "x-country": "aq" };
    expect((await get(STATUS, headers)).value).toMatchObject({
      regionRestriction: true,
      location: { ip: "203.0.113.9" },
    });
    const direct = await server.http.inject({ url: STATUS, headers, remoteAddress: "192.0.2.1" });
    expect(direct.json().value).toMatchObject({
      regionRestriction: false,
      location: { ip: "192.0.2.1" },
    });
  });

  it("closes and refuses sockets, but spares operators and providers", async () => {
    const member = await server.member({ balance: 10_00 });
    const { round } = await member.play();
    const open = listen(server, { token: member.token });
    await open.first("events");
    await server.settings({ blockedRanges: ["127.0.0.1"] });

    await expect.poll(() => open.socket.connected).toBe(false);
    expect(await listen(server).first("refused")).toBe("region_restricted");
    expect((await member.call("GET", "/wps/v2/live/snapshot")).status).toBe(403);
    expect((await round(1_00, 0)).balance).toBe(9_00);
    expect((await server.audit()).balanced).toBe(true);
    await server.must(member.call("DELETE", "/wps/session/logout"));
  });

  it("gives way to maintenance", async () => {
    await server.settings({ blockedRanges: ["127.0.0.0/8"], maintenance: true });
    expect((await get(GAMES)).errorCode).toBe("maintenance");
  });
});

describe("a ticket", () => {
  const ticketOf = async (member) =>
    (await server.must(member.call("POST", "/wps/v2/tickets"))).ticket;
  const redeem = (ticket) => server.send("POST", "/wps/v2/tickets/redeem", { body: { ticket } });

  it("signs in once, until the login that it came from would have ended", async () => {
    const member = await server.member();
    const logins = `logins where member_id = '${member.id}'`;
    await server.query(
      `update logins set expires_at = date_trunc('second', now()) + interval '1 hour' where member_id = '${member.id}'`,
    );
    const ticket = await ticketOf(member);
    const replies = await Promise.all([1, 2, 3].map(() => redeem(ticket)));
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 401, 401]);

    const { token } = replies.find(({ success }) => success).value;
    expect(token).not.toBe(member.token);
    expect((await server.send("GET", "/wps/member/info", { token })).value.id).toBe(member.id);
    expect(await server.query(`select distinct expires_at from ${logins}`)).toHaveLength(1);
  });

  it("works at a new address without making it a known one, and is not given to a locked login", async () => {
    const member = await server.member();
    const body = { ticket: await ticketOf(member) };
    await server.must(
      server.send("POST", "/wps/v2/tickets/redeem", { body, headers: from("203.0.113.9") }),
    );
    expect(
      await server.query(`select address from known_addresses where member_id = '${member.id}'`),
    ).toEqual([{ address: "127.0.0.1" }]);

    await server.query(
      `update logins set active_at = now() - interval '1 hour' where member_id = '${member.id}'`,
    );
    expect((await member.call("POST", "/wps/v2/tickets")).errorCode).toBe("login_locked");
  });

  it("is no token, and dies after 60 seconds or with its login", async () => {
    const member = await server.member();
    const old = await ticketOf(member);
    expect((await server.send("GET", "/wps/member/info", { token: old })).status).toBe(401);
    await server.query("update login_tickets set expires_at = expires_at - interval '60 seconds'");
    expect((await redeem(old)).errorCode).toBe("invalid_ticket");

    const orphan = await ticketOf(member);
    await member.call("DELETE", "/wps/session/logout");
    expect((await redeem(orphan)).errorCode).toBe("invalid_ticket");
  });
});

describe("the help centre", () => {
  const articles = async (lang) =>
    (await server.must(get(`/wps/system/helpCenter?lang=${lang}&device=WEB`))).articles;

  it("has the same articles in each language, filled from the settings", async () => {
    await server.settings({ brand: "<b>Paddle" });
    const [english, ...others] = await Promise.all(["EN", "TY", "TH"].map(articles));
    const ids = "start deposit withdraw bonus balance games responsible privacy term".split(" ");
    for (const list of [english, ...others]) {
      expect(list.map(({ id }) => id)).toEqual(ids);
      expect(JSON.stringify(list)).not.toMatch(/{{|<b>Paddle/);
      expect(list[1].content).toContain("50,000.00");
    }
    expect(others.map(([first]) => first.title)).toEqual(["Pagsisimula", "เริ่มต้นใช้งาน"]);
    expect((await articles("FR"))[0]).toEqual(english[0]);
  });

  it("shows no built-in translation of terms whose English an operator has rewritten", async () => {
    const written = async () =>
      (await server.must(server.ops("GET", "/ops/help"))).content.find(({ id }) => id === "term");
    const save = (texts) => server.must(server.ops("PUT", "/ops/help/term", { texts }));
    const termsIn = async (language) => (await articles(language)).at(-1).content;
    const { texts } = await written();
    const TY = { title: "Amin", content: "Sarili naming tuntunin" };

    await save({ ...texts, TY });
    expect(Object.keys((await written()).texts).sort()).toEqual(["EN", "TH", "TY"]);
    await save({ ...texts, TY, EN: { title: "Ours", content: "Our own terms" } });
    expect([await termsIn("TH"), await termsIn("TY")]).toEqual(["Our own terms", TY.content]);
    expect(Object.keys((await written()).texts).sort()).toEqual(["EN", "TY"]);
    await server.must(server.ops("DELETE", "/ops/help/term"));
  });

  it("lets an operator replace the terms, and bring the built-in ones back", async () => {
    const before = await articles("TH");
    const texts = { EN: { title: "Our terms", content: "Of {{brand}}" } };
    await server.must(server.ops("PUT", "/ops/help/term", { texts }));
    expect(await articles("TH")).toEqual(
      before.with(-1, { id: "term", title: "Our terms", content: "Of Riverboat" }),
    );
    await server.must(server.ops("DELETE", "/ops/help/term"));
    expect(await articles("TH")).toEqual(before);
    expect((await server.ops("DELETE", "/ops/help/term")).errorCode).toBe("article_not_found");
  });
});

describe("the status", () => {
  it("hides customer service addresses in a way that the page can undo", async () => {
    const urls = ["https://chat.example/a?b=%E0%B8%81", "tg://resolve?domain=riverboat"];
    await server.settings({
      customerService: [
        { csType: "LIVECHAT", url: urls[0] },
        { csType: "TELEGRAM", url: urls[1] },
      ],
    });
    const { customerService } = (await get(STATUS)).value.info;
    expect(JSON.stringify(customerService)).not.toMatch(/example|resolve/);
    expect(customerService.map(({ path }) => revealPath(path, server.url).href)).toEqual(urls);
    for (const path of [obfuscate("javascript:alert(1)"), "", "not a path at all"])
      expect(revealPath(path, server.url)).toBeUndefined();
  });

  it("lists the hosts that the content security policy allows", async () => {
    await server.settings({
      mainDomain: "https://a.example",
      domainRoute: ["https://b.example", "https://a.example"],
      imageCDNs: ["https://img.example"],
      launchGameCDNs: ["https://play.example:8443"],
    });
    const domains = ["https://a.example", "https://b.example"];
    expect((await get("/wps/system/domainRoute")).value).toEqual({ domains });
    const { headers } = await fetch(`${server.url}/healthz`);
    expect(headers.get("content-security-policy").split(";")).toEqual(
      expect.arrayContaining([
        "script-src 'self'",
        "img-src 'self' data: https://img.example",
        "frame-src 'self' https://play.example:8443",
        `connect-src 'self' ${domains.join(" ")}`,
      ]),
    );
  });

  it.each([
    { imageCDNs: ["https://img.example;script-src"] },
    { launchGameCDNs: ["https://*.example"] },
    { domainRoute: ["https://a.example/path"] },
    { mainDomain: "https://a.example:99999" },
    { resources: { ios: "javascript:alert(1)" } },
    { resources: { facebook: "//elsewhere.example" } },
    { blockedRanges: ["10.0.0.0/33"] },
    { blockedCountries: ["Thailand"] },
  ])("refuses the setting %j by name", async (change) => {
    const { status, message } = await server.ops("PATCH", "/ops/settings", change);
    expect(status).toBe(400);
    expect(message).toContain(Object.keys(change)[0]);
  });
});

it("lists promotions among the announcements, newest first", async () => {
  for (const title of ["Older", "Newer"]) {
    const texts = { EN: { title, content: "Text" } };
    await server.must(
      server.ops("POST", "/ops/announcements", { kind: "promotion", promotionType: "RNG", texts }),
    );
  }
  expect((await get("/wps/relay/MCSFE_getListAnnouncements")).value.promotion).toMatchObject([
    { title: "Newer", promotionType: "RNG" },
    { title: "Older" },
  ]);
});
