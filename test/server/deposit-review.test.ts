import { expect, it } from "vitest";
import { withServer } from "../support/server";

const server = withServer();

async function paidAs(ordered, reports) {
  const member = await server.member();
  const order = await member.order(ordered);
  const report = (paymentId, amount) =>
    server.must(
      server.hook("payments/sandbox", {
        depositId: order.id,
        paymentId,
        amount,
        status: "paid",
      }),
    );
  for (const [paymentId, amount] of reports) await report(paymentId, amount);
  const waiting = async () =>
    (await server.must(server.ops("GET", "/ops/deposits?status=review"))).content.filter(
      ({ memberId }) => memberId === member.id,
    );
  return { member, report, waiting };
}
const approve = ({ id }, amount) => server.ops("POST", `/ops/deposits/${id}/approve`, { amount });

it.each([
  ["two payments of one size", { ids: ["a", "b", "a"], amounts: [50_00, 50_00, 50_00] }, 100_00],
  ["two payments", { ids: ["a", "b"], amounts: [400_00, 600_01] }, 1000_01],
  ["a correction", { ids: ["a", "a", "a"], amounts: [90_00, 95_00, 90_00] }, 95_00],
  ["a correction with no id", { ids: [], amounts: [90_00, 95_00, 90_00] }, 95_00],
  ["a payment that gains its id", { ids: [undefined, "a"], amounts: [90_00, 95_00] }, 95_00],
])("credits at most the total of %s", async (_case, { ids, amounts }, paid) => {
  const reports = amounts.map((amount, index) => [ids[index], amount]);
  const { member, waiting } = await paidAs(1000_00, reports);
  const [deposit] = await waiting();
  expect(deposit.paid).toBe(paid);
  expect((await approve(deposit, paid + 1)).status).toBe(400);
  await server.must(approve(deposit, paid));
  expect(await member.balance()).toBe(paid);
});

it("shows each payment, with what it was corrected from", async () => {
  const { waiting } = await paidAs(200_00, [
    ["a", 90_00],
    ["b", 50_00],
    ["a", 95_00],
  ]);
  expect((await waiting())[0].payments).toEqual([
    { paymentId: "a", amount: 95_00, earlierAmounts: [90_00] },
    { paymentId: "b", amount: 50_00, earlierAmounts: [] },
  ]);
});

it("holds a second payment of a credited order for review, once", async () => {
  const { member, report, waiting } = await paidAs(100_00, [
    ["a", 100_00],
    ["b", 100_00],
  ]);
  for (const paymentId of ["a", "b", undefined]) await report(paymentId, 100_00);
  await report("b", 99_00);
  const held = await waiting();
  expect([held, await member.balance()]).toMatchObject([[{ paid: 99_00 }], 100_00]);

  await server.must(approve(held[0], 99_00));
  await report("b", 101_00);
  expect([await waiting(), await member.balance()]).toEqual([[], 199_00]);
  expect((await server.audit()).balanced).toBe(true);
});
