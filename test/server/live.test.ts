import { describe, expect, it, onTestFinished, vi } from "vitest";
import { Delivery } from "../../src/server/events/delivery";
import { appendEvent } from "../../src/server/events/event-log";
import { listen, range, withServer } from "../support/server";

const server = withServer();
const seqsOf = (client) => client.events().map(({ seq }) => seq);

/** Logs events with no wake-up, as if another node's had been lost. */
const logQuietly = ({ id }, count) =>
  server.query(
    `select append_event('${id}', '{"type":"badges.changed","data":{}}', now(), false, '{}') from generate_series(1, ${count})`,
  );

async function connect(member, cursor) {
  const client = listen(server, { token: member.token, ...cursor });
  await client.first("events");
  return client;
}

describe("a socket", () => {
  it("starts at the head when it has no cursor, and gets only its own member's events", async () => {
    const [member, other] = await Promise.all([server.member({ balance: 1 }), server.member()]);
    const client = await connect(member);
    expect(client.all("events")).toEqual([
      { epoch: (await member.snapshot()).epoch, head: 1, events: [] },
    ]);

    await other.adjust(9);
    await member.adjust(5);
    await expect.poll(client.events).toEqual(await member.events(1));
  });

  it("resumes from its cursor in batches of up to 500", async () => {
    const member = await server.member();
    const { epoch } = await member.snapshot();
    await logQuietly(member, 1_203);
    const client = await connect(member, { epoch, seq: 3 });

    await expect.poll(() => seqsOf(client)).toEqual(range(4, 1_203));
    expect(
      client
        .all("events")
        .map(({ events }) => events.length)
        .filter(Boolean),
    ).toEqual([500, 500, 200]);
  });

  it("gets from the sweep what no wake-up announced, and a heartbeat when there is nothing", async () => {
    const member = await server.member();
    const [client, visitor] = [await connect(member), await connect({})];
    await logQuietly(member, 2);
    await server.hub.sweep();
    await expect.poll(() => seqsOf(client)).toEqual([1, 2]);

    await server.hub.sweep();
    await expect.poll(() => client.all("events").at(-1)).toMatchObject({ head: 2, events: [] });
    expect(visitor.all("events").length).toBeGreaterThanOrEqual(3);
  });

  it("gets its heartbeat from a sweep that goes round many in steps", async () => {
    const member = await server.member();
    const clients = await Promise.all(range(1, 12).map(() => connect(member)));
    await logQuietly(member, 1);
    await server.hub.sweep();
    await expect.poll(() => clients.map(seqsOf)).toEqual(clients.map(() => [1]));
  });

  it.each(["wrong", "", 7])("with the token %j is refused as unauthorized", async (token) => {
    expect(await listen(server, { token }).first("refused")).toBe("unauthorized");
  });

  it("is refused in other words while the database is away, so that its client tries again", async () => {
    const member = await server.member();
    const away = vi.spyOn(server.context.db, "selectFrom").mockImplementation(() => {
      throw new Error("Connection terminated");
    });
    const refusal = await listen(server, { token: member.token })
      .first("refused")
      .finally(() => away.mockRestore());
    expect(refusal).toBe("unavailable");
  });

  it.each([
    ["a logout", (member) => member.call("DELETE", "/wps/session/logout")],
    [
      "the sweep, once it has expired",
      async ({ id }) => {
        await server.query(
          `update logins set expires_at = now() where id = (select id from logins where member_id = '${id}' order by created_at limit 1)`,
        );
        await server.hub.sweep();
      },
    ],
  ])("is revoked and closed by %s, while another login stays", async (_case, end) => {
    const member = await server.member();
    const [client, other] = [
      await connect(member),
      await connect({ token: await server.login(member.username) }),
    ];
    await end(member);

    expect(await client.first("revoked")).toEqual({ reason: "login_ended" });
    await expect
      .poll(() => [client.socket.connected, other.socket.connected])
      .toEqual([false, true]);
    expect((await member.call("GET", "/wps/member/info")).status).toBe(401);
  });

  it("is not read for while it is congested, and then gets everything", async () => {
    const member = await server.member();
    const { epoch } = await member.snapshot();
    await logQuietly(member, 1_100);
    const batches = [];
    let looks = 0;
    const peer = {
      get congested() {
        return batches.length === 1 && ++looks < 5;
      },
      send: (_name, { events }) => batches.push([looks, events.length]),
    };

    const stop = new Delivery(server.context).add(peer, member.id, { epoch, seq: 0 });
    await expect
      .poll(() => batches)
      .toEqual([
        [0, 500],
        [5, 500],
        [5, 100],
      ]);
    stop();
  });
});

describe("an event that this node has committed", () => {
  /** A socket at the start of a log that then gets three events, of which nothing wakes it. */
  async function reading() {
    const member = await server.member();
    const { epoch } = await member.snapshot();
    const [delivery, sent] = [new Delivery(server.context), []];
    const peer = { send: (name, { events }) => sent.push(events?.map(({ seq }) => seq) ?? name) };
    onTestFinished(delivery.add(peer, member.id, { epoch, seq: 0 }));
    await expect.poll(() => sent.pop()).toEqual([]);
    await logQuietly(member, 3);
    const events = await member.events();
    const offer = (seq, change) =>
      delivery.offer({ memberId: member.id, epoch, event: events[seq - 1], ...change });
    return { sent, offer, wake: () => delivery.wake(member.id) };
  }

  it("leaves with no read of the log", async () => {
    const { sent, offer } = await reading();
    offer(1);
    expect(sent).toEqual([[1]]);
  });

  it.each([
    ["after a later one", ({ offer }) => [offer(2), offer(1)]],
    ["while the log is being read", ({ offer, wake }) => [wake(), offer(1)]],
    ["straight after another", ({ offer }) => [offer(1), offer(2), offer(1)]],
  ])("arrives once and in order when it is announced %s", async (_case, announce) => {
    const socket = await reading();
    announce(socket);
    await expect.poll(() => socket.sent).toEqual([[1], [2, 3]]);
  });

  it("is not added to another epoch's history", async () => {
    const { sent, offer } = await reading();
    offer(1, { epoch: "another" });
    expect(sent).toEqual([]);
  });

  it("is never sent if its transaction fails", async () => {
    const member = await server.member();
    const client = await connect(member);
    const failing = server.context.transact(async (tx) => {
      await appendEvent(tx, member.id, { type: "protection.changed", data: {} });
      throw new Error("Too late");
    });
    await expect(failing).rejects.toThrow("Too late");
    await member.adjust(5);
    await expect.poll(client.events).toMatchObject([{ seq: 1, type: "wallet.changed" }]);
  });
});

describe("a cursor gets a resync, by socket and by poll", () => {
  it.each([
    ["from another epoch", () => ({ epoch: "another" })],
    ["ahead of the head", () => ({ seq: 2 })],
    ["over 5,000 behind", (member) => logQuietly(member, 5_000).then(() => ({}))],
    ["older than 7 days", () => server.advance(7 * 24 * 3_600_000 + 1_000).then(() => ({}))],
  ])("when it is %s, and the stream goes on from the head", async (_case, spoil) => {
    const member = await server.member({ balance: 1 });
    const change = await spoil(member);
    const { epoch, seq: head } = await member.snapshot();
    const cursor = { epoch, seq: 0, ...change };

    const poll = await member.call(
      "GET",
      `/wps/v2/live/events?epoch=${cursor.epoch}&after=${cursor.seq}`,
    );
    expect(poll).toMatchObject({ status: 410, errorCode: "resync_required" });

    const client = await connect(member, cursor);
    await member.adjust(1);
    expect(client.all("resync")).toEqual([{ epoch, head }]);
    await expect.poll(() => seqsOf(client)).toEqual([head + 1]);
  });

  it("when the epoch changes under an open socket", async () => {
    const client = await connect(await server.member());
    await server.query("update installation set epoch = 'restored'");
    await server.hub.sweep();
    expect(await client.first("resync")).toEqual({ epoch: "restored", head: 0 });
  });
});

describe("topics", () => {
  it("reach a visitor on connect, and then as they change, with a burst folded together", async () => {
    const visitor = await connect({});
    await expect
      .poll(() =>
        visitor
          .all("latest")
          .map(({ topic }) => topic)
          .sort(),
      )
      .toEqual(["status", "winners"]);

    const game = await (await server.member({ balance: 100 })).play();
    for (const payout of range(2, 11)) await game.round(1, payout);
    await server.settings({ brand: "Paddle" });
    await expect.poll(() => visitor.topic("winners").at(-1).data.list.length).toBe(10);
    await expect.poll(() => visitor.topic("status").at(-1).data.info.brand).toBe("Paddle");

    const versions = visitor.topic("winners").map(({ version }) => version);
    const gapsMs = versions.slice(1).map((version, index) => (version - versions[index]) / 1_000);
    expect(gapsMs.filter((gapMs) => gapMs < 990)).toEqual([]);
  });

  it("give an agent their whole team and nobody else's, without touching their log", async () => {
    const [top, stranger] = await Promise.all([
      server.member({ type: 1 }),
      server.member({ type: 1 }),
    ]);
    const sub = await server.member({ type: 2, uplineId: top.id });
    const player = await server.member({ uplineId: sub.id, balance: 10_00 });
    const client = await connect(top);
    await (await player.play()).round(3_00, 0);

    await expect
      .poll(() => client.topic("team").at(-1)?.data)
      .toMatchObject({
        size: 2,
        activity: [
          { kind: "bet", username: player.username, amount: 3_00 },
          { kind: "registration", username: player.username },
          { kind: "registration", username: sub.username },
        ],
      });
    expect(await stranger.get("/wps/v2/team/live")).toMatchObject({ size: 0, activity: [] });
    expect((await top.snapshot()).seq).toBe(0);
  });
});

it("lists the offers and contracts that are open for a member", async () => {
  const member = await server.member();
  await server.query(`insert into contracts (downline_id, kind, status, created_at)
    values ('${member.id}', 'daily', 'pending', now()), ('${member.id}', 'hourly', 'rejected', now())`);
  expect(await member.get("/wps/member/info/funds/consolidated")).toMatchObject({
    contracts: [{ kind: "daily", status: "pending" }],
    version: 0,
  });
});
