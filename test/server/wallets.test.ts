import { describe, expect, it, onTestFinished } from "vitest";
import { customer } from "../support/cashier";
import { withServer } from "../support/server";

const server = withServer();

async function during(change, restore) {
  await server.settings(change);
  onTestFinished(() => server.settings(restore));
}

describe("with a wallet for each vendor", () => {
  const walletsOf = (member) => member.get("/wps/relay/GCS_merchantWallet");

  async function seated() {
    await during({ isSingle: false }, { isSingle: true });
    const member = await customer(server, { balance: 500_00 });
    const [{ vendor }] = await server.query("select vendor from games where node_id = '1001'");
    return { member, vendor, game: await member.play() };
  }

  it("a game plays only what was moved to its vendor", async () => {
    const { member, vendor, game } = await seated();
    expect((await game.vendor("bet", "r", { amount: 1 })).errorCode).toBe("insufficient_funds");
    await member.move(vendor, "in", 200_00);

    expect((await game.round(50_00, 80_00)).balance).toBe(230_00);
    expect((await game.vendor("balance")).value.balance).toBe(230_00);
    expect((await member.move(vendor, "out", 230_01)).errorCode).toBe("insufficient_funds");
    expect((await member.move("NOBODY", "in", 1)).errorCode).toBe("vendor_not_found");
    expect(await member.balance()).toBe(300_00);

    const { content } = await member.record("transactions", { order: "asc" });
    expect(
      content.map(({ wallet, amount, balanceAfter }) => [!wallet, amount, balanceAfter]),
    ).toEqual([
      [true, 500_00, 500_00],
      [true, -200_00, 300_00],
      [false, 200_00, 200_00],
      [false, -50_00, 150_00],
      [false, 80_00, 230_00],
    ]);
  });

  it("money comes back even after the operator returns to one wallet", async () => {
    const { member, vendor } = await seated();
    await member.move(vendor, "in", 200_00);
    await server.settings({ isSingle: true });

    expect(await walletsOf(member)).toMatchObject({
      isSingle: true,
      wallets: [{ vendor, balance: 200_00 }],
    });
    expect((await member.move(vendor, "in", 1)).errorCode).toBe("single_wallet");
    expect((await member.post("wallets/recall")).value).toEqual({ amount: 200_00 });
    expect([await member.balance(), (await walletsOf(member)).wallets]).toEqual([500_00, []]);
  });
});

describe("a transfer to the upline", () => {
  async function pair() {
    const agent = await customer(server, { type: 1 });
    return [agent, await customer(server, { uplineId: agent.id, balance: 100_00 })];
  }

  it("makes one event and one entry for each of the two", async () => {
    const [agent, member] = await pair();
    await member.sendUp(30_00, { remark: "Salamat" });
    expect([...(await agent.events(2)), ...(await member.events(3))]).toMatchObject([
      { data: { reason: "transfer", amount: 30_00, wallet: { balance: 30_00 } } },
      { data: { reason: "transfer", amount: -30_00, wallet: { balance: 70_00 } } },
    ]);
    expect((await agent.record("transactions")).content).toMatchObject([
      { type: "transfer", remark: "Salamat", counterparty: member.username },
    ]);
  });

  it("needs an upline, the password, the money and the operator's leave", async () => {
    const [agent, member] = await pair();
    const replies = [
      await agent.sendUp(1),
      await member.sendUp(1, { paymentPassword: "000000" }),
      await member.sendUp(100_01),
    ];
    await during({ memberTransfers: false }, { memberTransfers: true });
    replies.push(await member.sendUp(1));
    expect(replies.map(({ errorCode }) => errorCode)).toEqual([
      "no_upline",
      "wrong_payment_password",
      "insufficient_funds",
      "transfers_off",
    ]);
    expect(await member.balance()).toBe(100_00);
  });
});

it("gives a deposit channel its own range", async () => {
  const channel = { channel: "sandbox", min: 20_00, max: 50_00 };
  await during({ depositChannels: [channel] }, { depositChannels: [] });
  const member = await customer(server);
  expect((await member.get("/wps/v2/deposit-channels")).channels).toEqual([channel]);
  expect([(await member.deposit(20_00)).status, (await member.deposit(50_01)).status]).toEqual([
    200, 400,
  ]);
});
