import { expect, it, onTestFinished } from "vitest";
import { addGoods, addMission, RATES, shopper } from "../support/mall";
import { listen, range, serve, withServer } from "../support/server";

const server = withServer();
const BALANCED = { balanced: true, problems: [] };
const outcomes = (replies) => replies.map(({ errorCode = "done" }) => errorCode).sort();

async function secondNode() {
  const other = await serve(server.env);
  onTestFinished(() => other.stop());
  return other;
}

it("sells the last piece to one of 20 members at once, and takes it back once", async () => {
  const goods = await addGoods(server, { stock: 1, amount: 2_00 });
  const members = await Promise.all(
    range(1, 20).map(() => shopper(server, { points: 100, balance: 2_00 })),
  );

  const replies = await Promise.all(members.map((member) => member.redeem(goods)));
  expect(outcomes(replies)).toEqual(["done", ...Array(19).fill("out_of_stock")]);
  const points = await Promise.all(members.map((member) => member.points()));
  expect(points).toEqual(replies.map(({ success }) => (success ? 0 : 100)));
  expect([await goods.stock(), await server.audit()]).toEqual([0, BALANCED]);

  const { id } = replies.find(({ success }) => success).value;
  const reject = () => server.ops("POST", `/ops/redemptions/${id}/reject`, { reason: "No" });
  expect(outcomes(await Promise.all(range(1, 5).map(reject)))).toEqual([
    "done",
    ...Array(4).fill("redemption_decided"),
  ]);
  expect([await goods.stock(), await server.audit()]).toEqual([1, BALANCED]);
});

it("spends the same points once, on goods or on money", async () => {
  await server.settings(RATES);
  const goods = await addGoods(server);
  const ana = await shopper(server, { points: 100 });
  const replies = await Promise.all(
    range(1, 4).flatMap(() => [ana.redeem(goods), ana.convert(100)]),
  );
  expect(outcomes(replies)).toEqual(["done", ...Array(7).fill("insufficient_points")]);
  expect(await server.audit()).toEqual(BALANCED);
});

it("counts each round once while two nodes count at once", async () => {
  const other = await secondNode();
  await server.settings(RATES);
  await other.context.installation.reload();
  await addMission(server, { period: "monthly" });
  const ana = await shopper(server, { balance: 1_000_00 });
  const { round } = await ana.play();
  const count = () => Promise.all([server, other].map(({ context }) => context.jobs.runAll()));

  await Promise.all(range(1, 20).map(() => round(15_00, 0).then(count)));
  const { list } = await ana.relay("MCSFE_getMissionSummaryDetails");
  expect([await ana.points(), list[0].progress, (await ana.snapshot()).badges.missions]).toEqual([
    30, 20, 1,
  ]);
  expect(await server.audit()).toEqual(BALANCED);
});

it("relays lines that are said at once on two nodes, each once and with no gap", async () => {
  const nodes = [server, await secondNode()];
  const members = [await server.member(), await server.member()];
  const sockets = nodes.map((node, index) => listen(node, { token: members[index].token }));
  for (const socket of sockets) await socket.first("events");

  await Promise.all(
    range(1, 20).map((number) => {
      const [node, { token }] = [nodes[number % 2], members[number % 2]];
      const text = String(number);
      return node.must(
        node.send("POST", "/wps/v2/chat/lines", { token, key: text, body: { text } }),
      );
    }),
  );
  for (const socket of sockets) {
    const positions = () =>
      socket.all("chat").flatMap(({ lines }) => lines.map((line) => line.position));
    await expect.poll(positions, { timeout: 5_000 }).toEqual(range(1, 20));
  }
});
