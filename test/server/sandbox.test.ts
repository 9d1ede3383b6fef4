import { createHash, createHmac } from "node:crypto";
import { describe, expect, it } from "vitest";
import { drawsOf, payoutOf } from "../../src/protocol/sandbox/engines/round";
import { DEMO_GAMES } from "../../src/server/demo/catalogue";
import { range, withServer } from "../support/server";

const server = withServer();
const post = (action, body) => server.send("POST", `/sandbox/games/${action}`, { body });
const CHOICES = { slot: {}, dice: { side: "low", chance: 90 }, pick: { outcome: "A" } };
/** The cheapest game that runs on an engine. */
const gameOf = (engine) =>
  DEMO_GAMES.toSorted((a, b) => a.minBet - b.minBet).find(
    (game) => game.engine === engine && !game.underMaintenance,
  );

function at(table) {
  const { tableId, game } = table;
  const bet = { ...game.rules, ...CHOICES[game.rules.engine] };
  const stake = Math.max(game.minBet, 10_00);
  return {
    table,
    stake,
    play: (nonce, fields) =>
      post("play", { tableId, nonce, clientSeed: "ซีด.1", stake, bet, ...fields }),
    finish: (nonce) => post("finish", { tableId, nonce }),
    /** Leaves the winning round unpaid. At 9 in 10, thirty losses in a row do not happen. */
    async playUntilWin() {
      for (const nonce of range(0, 29)) {
        const played = await server.must(this.play(nonce));
        if (played.round.payout > 0) return played;
        await this.finish(nonce);
      }
      throw new Error("No round won");
    },
  };
}

async function seated(engine = "dice", balance = 100_000_00) {
  const member = await server.member({ balance });
  const [{ node_id: nodeId }] = await server.query(
    `select node_id from games where code = '${gameOf(engine).code}'`,
  );
  const { gameToken } = await server.must(member.call("POST", "/wps/game/launchGame", { nodeId }));
  const open = () => server.must(post("table", { gameToken }));
  return { ...member, gameToken, open, ...at(await open()) };
}

const tried = async (engine = "dice") =>
  at(await server.must(post("trial", { gameCode: gameOf(engine).code })));

async function interrupt() {
  await server.query("update sandbox_plays set started_at = now() - interval '1 minute'");
  await server.advance(0);
}

describe.each(["slot", "dice", "pick"])("the %s engine", (engine) => {
  it("plays each round from the seed that it committed to, through the wallet", async () => {
    const player = await seated(engine);
    let { next, balance } = player.table;
    const seeds = new Set();

    for (const nonce of range(0, 9)) {
      const played = await server.must(player.play(nonce));
      const { serverSeed, bet, draws, payout } = played.round;
      const digest = createHmac("sha256", serverSeed).update(`ซีด.1:${nonce}`).digest("hex");
      const hash = createHash("sha256").update(serverSeed).digest("hex");
      expect(next).toEqual({ nonce, serverSeedHash: hash });
      expect([draws, payout]).toEqual([
        drawsOf(engine, digest),
        payoutOf(bet, player.stake, draws),
      ]);
      expect(played.balance).toBe(balance - player.stake);

      balance += payout - player.stake;
      expect((await player.finish(nonce)).value).toEqual({ balance });
      seeds.add(serverSeed);
      next = played.next;
    }
    expect([seeds.size, await player.balance()]).toEqual([10, balance]);
    expect((await server.audit()).problems).toEqual([]);
  });
});

describe("a win", () => {
  it("reaches the wallet only when the page has finished, and once", async () => {
    const player = await seated();
    const { round, balance } = await player.playUntilWin();
    await server.advance(0);
    expect(await player.balance()).toBe(balance);

    await Promise.all(range(1, 5).map(() => player.finish(round.nonce)));
    expect(await player.balance()).toBe(balance + round.payout);
  });

  it("is paid by the job when the page never finishes, even after logout", async () => {
    const player = await seated();
    const { round, balance } = await player.playUntilWin();
    await player.call("DELETE", "/wps/session/logout");
    await interrupt();

    const token = await server.login(player.username);
    const wallet = await server.must(server.send("GET", "/wps/v2/wallets/balance", { token }));
    expect(wallet.balance).toBe(balance + round.payout);
    expect((await player.play(round.nonce + 1)).errorCode).toBe("invalid_game_token");
  });

  it("is paid when the game is opened again, which lists the round", async () => {
    const player = await seated();
    const { round, balance, next } = await player.playUntilWin();
    const table = await player.open();
    expect([table.balance, table.next, table.rounds[0]]).toEqual([
      balance + round.payout,
      next,
      round,
    ]);
  });
});

describe("a bet", () => {
  it("is taken once however often it is sent, and its nonce serves no other", async () => {
    const player = await seated();
    const replies = await Promise.all(range(1, 5).map(() => server.must(player.play(0))));
    expect(replies).toEqual(Array(5).fill(replies[0]));
    for (const reply of [await player.play(0, { clientSeed: "other" }), await player.play(2)]) {
      expect(reply.errorCode).toBe("transaction_conflict");
    }
    expect(await player.balance()).toBe(100_000_00 - player.stake);
  });

  it("that the wallet refuses gives nothing away, and leaves the commitment standing", async () => {
    const player = await seated("dice", 5_00);
    expect(await player.play(0)).toEqual({
      status: 409,
      success: false,
      errorCode: "insufficient_funds",
      message: "The balance is too low.",
    });
    expect((await player.finish(0)).errorCode).toBe("round_not_found");

    const [{ server_seed: secret }] = await server.query(
      `select server_seed from sandbox_tables where id = '${player.table.tableId}'`,
    );
    expect(JSON.stringify(await player.open())).not.toContain(secret);
    expect((await player.play(0, { stake: 5_00 })).value.round).toMatchObject({
      ...player.table.next,
      serverSeed: secret,
    });
  });

  it("is refused, with the cause, when it does not fit the game", async () => {
    const player = await seated("slot");
    const { minBet, rules } = player.table.game;
    for (const [fields, cause] of [
      [{ stake: minBet - 1 }, `stake: must be at least ${minBet}`],
      [{ stake: 100_000_01 }, "stake: Too big"],
      [{ bet: { engine: "pick", outcome: "A" } }, 'bet.engine: this game is "slot"'],
      [{ bet: { ...rules, lines: rules.lines === 10 ? 40 : 10 } }, `this game has ${rules.lines}`],
      [{ clientSeed: "x".repeat(65) }, "clientSeed: Too big"],
      [{ tableId: "nonsense" }, "unknown or has expired"],
    ]) {
      expect((await player.play(0, fields)).message).toContain(cause);
    }
    expect(await player.balance()).toBe(100_000_00);
  });
});

it("pays a round that a crash cut short after its bet, and calls off one cut short before", async () => {
  async function crashed() {
    const player = await seated("dice", 100_00);
    const [{ id }] = await server.query(
      `insert into sandbox_plays (table_id, nonce, server_seed, client_seed, bet, stake, draws, payout)
       select id, nonce, server_seed, 'c', '{"engine":"dice","side":"low","chance":2}', 1000, '[1]', 48500
       from sandbox_tables where id = '${player.table.tableId}' returning id`,
    );
    const bet = {
      gameToken: player.gameToken,
      roundId: id,
      transactionId: `${id}:bet`,
      amount: 10_00,
    };
    return { ...player, sendBet: () => server.hook("vendors/sandbox/bet", bet) };
  }
  const [after, before] = [await crashed(), await crashed()];
  await after.sendBet();
  await interrupt();

  expect(await after.open()).toMatchObject({ balance: 575_00, next: { nonce: 1 } });
  expect((await before.sendBet()).errorCode).toBe("bet_rolled_back");
  expect(await before.open()).toMatchObject({
    balance: 100_00,
    next: before.table.next,
    rounds: [],
  });
});

describe("a free trial", () => {
  it("has an address for anyone, and none for an unknown game", async () => {
    const { trialUrl } = server.context.providers.get("sandbox");
    expect(await trialUrl({ origin: server.url, gameCode: "paddle-wheel" })).toBe(
      `${server.url}/sandbox/try#paddle-wheel`,
    );
    expect((await post("trial", { gameCode: "nonsense" })).errorCode).toBe("game_not_found");
  });

  it("moves pretend credit once per step, and nothing of the portal's", async () => {
    await interrupt();
    const counts = () =>
      server.query(
        `select (select count(*) from transfers) as transfers, (select count(*) from rounds) as rounds,
                (select count(*) from vendor_transactions) as hooks`,
      );
    const before = await counts();
    const trial = await tried();
    const { round, balance } = await trial.playUntilWin();
    expect(balance).toBe(trial.table.balance - (round.nonce + 1) * trial.stake);
    expect((await trial.play(round.nonce)).value.balance).toBe(balance);

    const replies = await Promise.all(
      range(1, 3).map(() => server.must(trial.finish(round.nonce))),
    );
    expect(replies).toEqual(Array(3).fill({ balance: balance + round.payout }));
    expect(await counts()).toEqual(before);
  });

  it("refuses a stake above its credit, and then takes a smaller one", async () => {
    const trial = await tried();
    const stake = trial.table.balance;
    expect((await trial.play(0, { stake: stake + 1 })).errorCode).toBe("insufficient_funds");
    expect((await trial.play(0, { stake })).value.balance).toBe(0);
  });
});

it("forgets a table that was idle for a day, unless it owes a round", async () => {
  const [idle, owing] = [await tried(), await tried()];
  await owing.play(0);
  await server.query("update sandbox_tables set used_at = now() - interval '25 hours'");
  await server.advance(0);
  expect([(await idle.play(0)).errorCode, (await owing.finish(0)).success]).toEqual([
    "invalid_game_token",
    true,
  ]);
});

it("leaves a round that was cut short to the job, however late its request is repeated", async () => {
  const player = await seated("dice");
  const { round } = await server.must(player.play(0));
  await server.query(
    `update sandbox_plays set stage = 'drawn', started_at = now() - interval '16 seconds'
     where table_id = '${player.table.tableId}'`,
  );
  expect((await player.play(0)).errorCode).toBe("transaction_conflict");

  await interrupt();
  expect(await player.balance()).toBe(player.table.balance - player.stake + round.payout);
});
