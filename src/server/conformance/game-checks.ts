import { randomUUID } from "node:crypto";
import { logout } from "../../protocol/accounts/member-calls";
import { launchGame } from "../../protocol/games/calls";
import { addGame } from "../../protocol/games/catalogue-calls";
import { syncGames } from "../../protocol/providers/office-calls";
import { findGameSession } from "../modules/play";
import type { Counterpart } from "./counterpart";
import { type Checks, type Fixture, same } from "./fixture";

type Games = NonNullable<Counterpart["games"]>;

export function gameChecks(fixture: Fixture, games: Games): Checks {
  const { name, server } = fixture;
  const { db, providers } = server.context;

  const findGame = () =>
    db
      .selectFrom("games")
      .select(["node_id as nodeId", "code as gameCode"])
      .where((where) => where.and({ provider: name, enabled: true, code: games.gameCode }))
      .orderBy("position")
      .executeTakeFirstOrThrow(() => new Error("The catalogue has no such game"));

  /** A member with 100.00 at a game, and the messages of one round there. */
  async function seated() {
    const member = await fixture.member(100_00);
    const { nodeId, gameCode } = await findGame();
    const { gameToken } = await fixture.call(launchGame, { nodeId }, member);
    const playerId = (await findGameSession(db, name, gameToken)).playerId ?? "";
    const [roundId, betTransactionId] = [randomUUID(), randomUUID()];
    const play = () => {
      const ids = { roundId, betTransactionId, transactionId: randomUUID() };
      return { gameToken, playerId, gameCode, ...ids, forged: false };
    };
    return {
      ...member,
      bet: (amount: number, more?: object) =>
        games.bet({ ...play(), transactionId: betTransactionId, amount, ...more }),
      win: (amount: number, more?: object) =>
        games.win({ ...play(), amount, closesRound: true, ...more }),
      rollback: () => games.rollback(play()),
      openRounds: async () =>
        (
          await db
            .selectFrom("rounds")
            .select("id")
            .where("member_id", "=", member.id)
            .where("settled_at", "is", null)
            .execute()
        ).length,
    };
  }

  const manyWins: Checks = {
    async "A round takes two wins, and the second closes it"() {
      const player = await seated();
      await fixture.send(player.bet(10_00));
      await fixture.send(player.win(3_00, { closesRound: false }));
      same("Open rounds after the first win", await player.openRounds(), 1);
      await fixture.send(player.win(4_00));
      same(
        "Balance and open rounds",
        [await player.balance(), await player.openRounds()],
        [97_00, 0],
      );
    },
  };

  return {
    async "Its game is in the catalogue, and can be launched"() {
      if (providers.get(name)?.listGames) await fixture.call(syncGames, { id: name });
      else {
        const code = games.gameCode ?? "conformance";
        await fixture.call(addGame, {
          code,
          name: code,
          gameType: "RNG",
          vendor: name,
          provider: name,
        });
      }
      await seated();
    },
    async "A bet and a win move their exact amounts once, however often they come"() {
      const player = await seated();
      same(
        "Bets accepted, and balance",
        [await fixture.repeat(player.bet(10_01)), await player.balance()],
        [true, 89_99],
      );
      same(
        "Wins accepted, and balance",
        [await fixture.repeat(player.win(19_99)), await player.balance()],
        [true, 109_98],
      );
      same("Open rounds", await player.openRounds(), 0);
    },
    async "A forged bet or win is refused"() {
      const player = await seated();
      same("Bet accepted", await fixture.send(player.bet(1_00, { forged: true })), false);
      await fixture.send(player.bet(1_00));
      same(
        "Win accepted, and balance",
        [await fixture.send(player.win(9_00, { forged: true })), await player.balance()],
        [false, 99_00],
      );
    },
    async "A bet beyond the balance is refused, and so is a win with no bet"() {
      const player = await seated();
      const accepted = [
        await fixture.send(player.bet(100_01)),
        await fixture.send(player.win(5_00)),
      ];
      same("Accepted, and balance", [accepted, await player.balance()], [[false, false], 100_00]);
    },
    async "A transaction's id is refused for another amount"() {
      const player = await seated();
      await fixture.send(player.bet(10_00));
      same(
        "Accepted, and balance",
        [await fixture.send(player.bet(20_00)), await player.balance()],
        [false, 90_00],
      );
    },
    async "A rollback gives its bet back once"() {
      const player = await seated();
      await fixture.send(player.bet(10_00));
      same(
        "Accepted, and balance",
        [await fixture.repeat(player.rollback()), await player.balance()],
        [true, 100_00],
      );
    },
    async "A bet that comes after its rollback is refused"() {
      const player = await seated();
      const accepted = [
        await fixture.send(player.rollback()),
        await fixture.send(player.bet(10_00)),
      ];
      same("Accepted, and balance", [accepted, await player.balance()], [[true, false], 100_00]);
    },
    async "After logout a win is paid, and a new bet is refused"() {
      const player = await seated();
      await fixture.send(player.bet(10_00));
      await fixture.call(logout, {}, player);
      const another = { transactionId: randomUUID(), roundId: randomUUID() };
      const accepted = [
        await fixture.send(player.win(5_00)),
        await fixture.send(player.bet(1_00, another)),
      ];
      same("Accepted, and balance", [accepted, await player.balance()], [[true, false], 95_00]);
    },
    ...(games.hasManyWins && manyWins),
  };
}
