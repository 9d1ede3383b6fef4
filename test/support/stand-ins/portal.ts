import { afterAll, afterEach, beforeAll } from "vitest";
import { customer, decide, PAYMENT_PASSWORD } from "../cashier";
import { freshDatabase, serve } from "../server";
import { startHub88 } from "./hub88";
import { startXendit } from "./xendit";

export const GCASH = { kind: "ewallet", provider: "GCash", number: "+63 917 123 4567" };

/** One server with both stand-ins, for the tests of a file. The objects are filled in before they run. */
export function withProviders() {
  const world = { server: {} };
  beforeAll(async () => {
    const [hub88, xendit] = [await startHub88(), await startXendit()];
    const env = { ...hub88.env, ...xendit.env, LOG_LEVEL: "silent", TRUST_PROXY: "127.0.0.1" };
    const server = await serve({ ...(await freshDatabase({ seeded: true })), ...env });
    hub88.portal = xendit.portal = server.url;
    hub88.now = () => server.context.clock.now();
    await server.advance(0);
    Object.assign(world, { hub88, xendit, server: Object.assign(world.server, server) });
  });
  afterEach(() => {
    for (const service of [world.hub88, world.xendit])
      service.faultIn = service.faultOut = () => undefined;
  });
  afterAll(async () => {
    for (const part of [world.server, world.hub88, world.xendit]) await part.stop();
  });

  const { server } = world;
  world.list = async (path) => (await server.must(server.ops("GET", `/ops/${path}`))).content;

  world.customer = async (fields) => {
    const member = await customer(server, fields);
    const account = { ...GCASH, payeeName: "Ana Cruz", paymentPassword: PAYMENT_PASSWORD };
    const { id: payoutAccountId } = await server.must(member.post("payout-accounts", account));
    return {
      ...member,
      order: (amount) => member.post("deposits", { amount, channel: "xendit" }),
      statusOf: async ({ id }) => (await member.get(`/wps/v2/deposits/${id}`)).status,

      /** A withdrawal to GCash that has been approved, and that the job has tried to send. */
      async cashOut(amount, decision) {
        const withdrawal = await server.must(member.withdraw(amount, { payoutAccountId }));
        await server.must(decide(server, withdrawal, "approve", decision));
        await server.context.jobs.runAll();
        return withdrawal;
      },

      /** Launches a game, and gives what Hub88 was told. */
      async launch(code = "tst_lantern", { headers, ...more } = {}) {
        const [{ nodeId }] = await server.query(
          `select node_id as "nodeId" from games where code = '${code}'`,
        );
        const body = { nodeId, ...more };
        await server.must(
          server.send("POST", "/wps/game/launchGame", { token: member.token, body, headers }),
        );
        return world.hub88.launches.at(-1);
      },
    };
  };
  return world;
}
