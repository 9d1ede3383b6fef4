import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasCode } from "../../protocol/errors";
import { listProviders } from "../../protocol/providers/office-calls";
import { changeSettings } from "../../protocol/office/ops-calls";
import { readConfig } from "../config";
import { audit } from "../modules/records";
import { startServer } from "../start";
import { newToken } from "../tokens";
import { paymentChecks, payoutChecks } from "./cashier-checks";
import type { Conformance, ConformanceOptions, Counterpart } from "./counterpart";
import { gameChecks } from "./game-checks";
import { type Checks, Fixture, same } from "./fixture";

function checksFor(fixture: Fixture, { payment, games, payouts }: Counterpart): Checks {
  const { providers, db } = fixture.server.context;
  const { paymentUrl, gameUrl, payouts: sender } = providers.get(fixture.name) ?? {};
  return {
    "The counterpart covers all that the module does"() {
      const parts = [
        [paymentUrl, payment],
        [gameUrl, games],
        [sender, payouts],
      ];
      const [does, covered] = [0, 1].map((side) => parts.map((part) => part[side] !== undefined));
      same("Has payment, games and payouts", covered, does);
    },
    ...(payment && paymentChecks(fixture, payment)),
    ...(games && gameChecks(fixture, games)),
    ...(payouts && payoutChecks(fixture, payouts)),
    async "The ledger passes its audit"() {
      same("Problems", (await audit(db)).problems, []);
    },
  };
}

/** A caller is not told why a module failed. Its health is. */
async function causeOf(fixture: Fixture, error: unknown): Promise<string> {
  if (!hasCode(error, "provider_unavailable"))
    return error instanceof Error ? error.message : String(error);
  const { content } = await fixture.call(listProviders, {});
  return content
    .flatMap(({ activities }) => activities)
    .filter(({ activity, isFailing }) => isFailing && activity !== "receive")
    .map(({ activity, problem }) => `${activity}: ${problem ?? ""}`)
    .join("; ");
}

async function runChecks(fixture: Fixture, counterpart: Counterpart): Promise<Conformance> {
  await fixture.call(changeSettings, {
    botCheck: false,
    rateLimit: false,
    identityBefore: "never",
  });
  const passed: string[] = [];
  const failed: { check: string; problem: string }[] = [];
  for (const [check, run] of Object.entries(checksFor(fixture, counterpart))) {
    try {
      await run();
      passed.push(check);
    } catch (error) {
      failed.push({ check, problem: await causeOf(fixture, error) });
    }
  }
  return { passed, failed };
}

export async function runSuite(options: ConformanceOptions): Promise<Conformance> {
  const { name, module, env, counterpart } = options;
  const folder = await mkdtemp(join(tmpdir(), "riverboat-"));
  try {
    const own = { MODE: "production", PORT: "0", DATA_DIR: folder, OPERATOR_KEY: newToken() };
    const config = readConfig({ LOG_LEVEL: "warn", ...env, ...own });
    const server = await startServer({
      ...config,
      providers: module ? [{ name, path: module }] : [],
    });
    return await runChecks(new Fixture(server, name, counterpart), counterpart).finally(() =>
      server.stop(),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
