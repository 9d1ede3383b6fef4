import { describe, expect, it, onTestFinished } from "vitest";
import { readConfig } from "../../src/server/config";
import { freshDatabase, serve, withServer } from "../support/server";

const gamesOf = async ({ send }) =>
  (await send("GET", "/wps/relay/GCSGAME_gameList")).value.games.length;

describe("SANDBOX=providers", () => {
  const server = withServer({ MODE: "production", SANDBOX: "providers" });

  it("takes a sandbox deposit, and brings no demo data and no other sandbox route", async () => {
    const member = await server.member();
    const { id } = await member.order(100_00);
    await server.send("POST", `/sandbox/payments/${id}`, { body: { status: "paid" } });

    expect(await member.balance()).toBe(100_00);
    expect(await gamesOf(server)).toBe(0);
    expect(await server.query("select username from members")).toHaveLength(1);
    for (const call of ["POST /sandbox/clock", "GET /sandbox/demo", "GET /sandbox/outbox"])
      expect((await server.ops(...call.split(" "))).errorCode).toBe("no_such_call");
  });
});

it("seeds the catalogue and moves the clock when asked to, and runs the operator's own game as a slot", async () => {
  const env = { MODE: "production", SANDBOX: "providers, catalogue,clock" };
  const server = await serve({ ...(await freshDatabase()), ...env });
  onTestFinished(server.stop);
  expect(await gamesOf(server)).toBeGreaterThan(0);
  expect((await server.settings({})).identityBefore).toBe("withdrawal");
  expect(Date.parse((await server.advance(3_600_000)).now)).toBeGreaterThan(Date.now());

  await server.query("update games set code = 'OWN', name = 'Our own' where node_id = '1001'");
  const { gameToken } = await (await server.member({ balance: 5_00 })).play();
  const table = await server.send("POST", "/sandbox/games/table", { body: { gameToken } });
  expect(table.value).toMatchObject({
    balance: 5_00,
    game: { name: "Our own", rules: { engine: "slot" } },
  });
});

it("refuses an unknown part, a catalogue that nothing runs, and providers without their secret", async () => {
  const MODE = "production";
  expect(() => readConfig({ SANDBOX: "all" })).toThrow("SANDBOX: must be any of providers,");
  expect(() => readConfig({ MODE, SANDBOX: "catalogue" })).toThrow("catalogue needs providers");
  await expect(serve({ MODE, SANDBOX: "providers", WEBHOOK_SECRET: "" })).rejects.toThrow(
    /^WEBHOOK_SECRET/,
  );
});
