import { expect, it } from "vitest";
import { agentsOf, DAY_MS, flat } from "../support/agents";
import { withServer } from "../support/server";

const server = withServer();

it("prunes old logins, game sessions and keys, but not what a late win or the next login needs", async () => {
  const [done, waiting] = [
    await server.member({ balance: 5_00 }),
    await server.member({ balance: 5_00 }),
  ];
  const [idle, open] = [await done.play(), await waiting.play()];
  await server.must(open.vendor("bet", "long", { amount: 1_00 }));
  for (const member of [done, waiting]) await server.login(member.username);
  await server.query(`update logins set expires_at = now() - interval '91 days',
    created_at = created_at - interval '92 days' where member_id in ('${done.id}', '${waiting.id}')`);
  await server.query("update rounds set created_at = created_at - interval '92 days'");
  await done.adjust(1, "old");
  const recent = await done.adjust(1, "recent");
  await server.query(
    "update idempotency_keys set created_at = now() - interval '91 days' where key = 'old'",
  );
  const token = await server.login(done.username);

  // A login goes in the run after its game sessions.
  await server.context.jobs.runAll();
  await server.context.jobs.runAll();

  const loginsOf = ({ id }) => server.query(`select id from logins where member_id = '${id}'`);
  expect([(await loginsOf(done)).length, (await loginsOf(waiting)).length]).toEqual([2, 2]);
  expect((await server.send("GET", "/wps/member/info", { token })).value.firstTimeLogin).toBe(
    false,
  );
  expect((await idle.vendor("win", "none", { amount: 0 })).errorCode).toBe("invalid_game_token");
  expect((await open.vendor("win", "long", { amount: 3_00 })).value.balance).toBe(7_00);
  expect(await server.query("select key from idempotency_keys where key = 'old'")).toEqual([]);
  expect(await done.adjust(1, "recent")).toEqual(recent);
});

it("forgets an address with its last login, and never a member's only one", async () => {
  const [moved, alone] = [await server.member(), await server.member()];
  await server.query(`insert into known_addresses values ('${moved.id}', '192.0.2.1')`);
  await server.query(`update logins set address = '192.0.2.2' where member_id = '${alone.id}'`);
  await server.context.jobs.runAll();

  for (const { id } of [moved, alone])
    expect(
      await server.query(`select address from known_addresses where member_id = '${id}'`),
    ).toEqual([{ address: "127.0.0.1" }]);
});

it("prunes old five-minute totals, after paying on them however late that is", async () => {
  const { agent, player, sign, stake, nextPeriod } = agentsOf(server);
  const top = await agent();
  await sign(null, top, "realtime", flat(10_000));
  const member = await player(top);
  await nextPeriod();
  await stake(member, 1_000_00);
  const buckets = () => server.query(`select from member_buckets where member_id = '${member.id}'`);

  await server.advance(80 * DAY_MS);
  await server.context.jobs.runAll();
  expect([(await buckets()).length, await top.balance()]).toEqual([1, 10_00]);

  await stake(member, 500_00);
  await server.advance(150 * DAY_MS);
  await server.context.jobs.runAll();
  expect([await buckets(), await top.balance()]).toEqual([[], 15_00]);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
