import { describe, expect, it } from "vitest";
import { range, withServer } from "../support/server";

const server = withServer();
const winners = async () => (await server.send("GET", "/wps/relay/GCSGAME_getRankList")).value.list;

/** A member with 100.00, at a game. Transaction ids are short names, made unique here. */
async function seated(fields) {
  const member = await server.member({ balance: 100_00, ...fields });
  const game = await member.play();
  const idOf = (name) => `${member.id}:${name}`;
  const outcome = async (action, name, rest) => {
    const reply = await game.vendor(action, "round", { transactionId: idOf(name), ...rest });
    return reply.value?.balance ?? reply.errorCode;
  };
  return {
    ...member,
    ...game,
    bet: (name, amount) => outcome("bet", name, { amount }),
    win: (name, amount) => outcome("win", name, { amount }),
    rollback: (name, bet) => outcome("rollback", name, { betTransactionId: idOf(bet) }),
  };
}

describe("a round", () => {
  it("has one or more bets and one win, each with one event", async () => {
    const player = await seated();
    expect([
      await player.bet("b1", 10_00),
      await player.bet("b2", 5_00),
      await player.win("w", 40_00),
    ]).toEqual([90_00, 85_00, 125_00]);
    expect((await player.events(1)).map(({ data }) => [data.reason, data.amount])).toEqual([
      ["bet", -10_00],
      ["bet", -5_00],
      ["win", 40_00],
    ]);
    expect([
      await player.win("w2", 1),
      await player.bet("b3", 1),
      await player.rollback("r", "b1"),
    ]).toEqual(Array(3).fill("round_settled"));
  });

  it("makes no event for a loss, which moves nothing", async () => {
    const player = await seated();
    expect(await player.round(10_00, 0)).toMatchObject({ balance: 90_00, version: 2 });
  });

  it("applies a transaction once, and refuses its id for anything else", async () => {
    const player = await seated();
    expect(await Promise.all(range(1, 10).map(() => player.bet("b", 10_00)))).toEqual(
      Array(10).fill(90_00),
    );
    expect([await player.bet("b", 11_00), await player.win("b", 10_00)]).toEqual(
      Array(2).fill("transaction_conflict"),
    );
    expect([
      await player.win("w", 5_00),
      await player.win("w", 5_00),
      await player.bet("b", 10_00),
    ]).toEqual([95_00, 95_00, 95_00]);
  });

  it("pays no win without a standing bet of that member", async () => {
    const [player, other] = await Promise.all([seated(), seated()]);
    expect([await player.bet("b", 100_01), await player.win("w", 1)]).toEqual([
      "insufficient_funds",
      "round_not_found",
    ]);
    await player.bet("b", 10_00);
    expect(await other.win("w", 1)).toBe("round_not_found");
    await player.rollback("r", "b");
    expect(await player.win("w", 1)).toBe("round_not_found");
  });

  it("refunds a bet once, and refuses a bet that comes after its rollback", async () => {
    const player = await seated();
    await player.bet("b", 10_00);
    expect([
      await player.rollback("r1", "b"),
      await player.rollback("r2", "b"),
      await player.bet("b", 10_00),
    ]).toEqual(Array(3).fill(100_00));
    expect([await player.rollback("r3", "late"), await player.bet("late", 10_00)]).toEqual([
      100_00,
      "bet_rolled_back",
    ]);
  });

  it("refuses a rolled-back bet under whichever round it comes", async () => {
    const player = await seated();
    await player.rollback("r", "b");
    const late = await player.vendor("bet", "another", {
      transactionId: `${player.id}:b`,
      amount: 1,
    });
    expect(late.errorCode).toBe("bet_rolled_back");
  });

  it("still settles or is refunded after logout, when no new bet is taken", async () => {
    const player = await seated();
    await player.bet("b1", 10_00);
    await player.bet("b2", 10_00);
    await player.call("DELETE", "/wps/session/logout");
    expect([
      await player.bet("b3", 1),
      await player.rollback("r", "b2"),
      await player.win("w", 30_00),
    ]).toEqual(["invalid_game_token", 90_00, 120_00]);
    expect((await server.audit()).problems).toEqual([]);
  });
});

it("ranks the 20 largest settled wins of the last day, under masked names", async () => {
  await server.advance(25 * 3_600_000);
  const player = await seated({ username: "bigwinner" });
  await player.bet("open", 1_00);
  await player.round(50_00, 50_00);
  expect(await winners()).toEqual([]);

  for (const payout of range(2, 23)) await player.round(1, payout);
  const list = await winners();
  expect(list.map(({ winAmount }) => winAmount)).toEqual(range(4, 23).reverse());
  expect(list[0]).toMatchObject({
    customerName: "bi***r",
    gameName: "Paddle Wheel",
    nodeId: "1001",
  });
});

it("gives each of many bets that arrive together its own answer", async () => {
  const [ana, ben, cy] = [await seated(), await seated(), await seated()];
  const answers = await Promise.all([
    ana.bet("b", 10_00),
    ben.bet("b", 100_01),
    ana.bet("b", 10_00),
    cy.bet("b1", 60_00),
    cy.bet("b2", 60_00),
  ]);
  expect(answers.slice(0, 3)).toEqual([90_00, "insufficient_funds", 90_00]);
  expect(answers.slice(3).sort()).toEqual([40_00, "insufficient_funds"]);
  expect(await Promise.all([ana, ben, cy].map(({ balance }) => balance()))).toEqual([
    90_00, 100_00, 40_00,
  ]);
});
