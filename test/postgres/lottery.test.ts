import { expect, it, onTestFinished } from "vitest";
import { enterLottery } from "../support/lottery";
import { serve, withServer } from "../support/server";

const server = withServer();

it("two nodes and ten readers agree on the next draw, and pay each ticket once", async () => {
  const other = await serve(server.env);
  onTestFinished(() => other.stop());
  const member = await server.member({ balance: 10_00 });
  const { buyEveryDigit, tickets } = await enterLottery(server, member, "sundial-hourly");
  await buyEveryDigit();

  await server.query("update installation set clock_offset_ms = clock_offset_ms + 3600000");
  const nodes = [server, other];
  await Promise.all(nodes.map(({ context }) => context.installation.reload()));
  const hashes = await Promise.all(
    Array.from({ length: 10 }, async (_, index) => {
      const node = nodes[index % 2];
      const get = (path) => node.must(node.send("GET", path, { token: member.token }));
      const [{ list }] = await Promise.all([
        get("/lgw/games/game_menus"),
        get("/wps/v2/lottery/tickets"),
        node.context.jobs.runAll(),
      ]);
      return list.find(({ gameCode }) => gameCode === "sundial-hourly").next.seedHash;
    }),
  );

  expect(new Set(hashes).size).toBe(1);
  expect((await tickets()).filter(({ payout }) => payout === 0)).toHaveLength(9);
  expect(await member.balance()).toBe(9_50);
  expect(await server.audit()).toEqual({ balanced: true, problems: [] });
});
