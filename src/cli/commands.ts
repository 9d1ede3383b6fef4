import { fileURLToPath } from "node:url";
import type { Config } from "../server/config";
import { openDatabase } from "../server/db/open-database";
import { greeting } from "../server/greeting";
import { audit } from "../server/ledger/audit";
import { startServer } from "../server/start";

export const EXIT = { ok: 0, foundProblems: 1, cannotRun: 2 } as const;

export const HELP = `Usage: riverboat <command>

Commands
  serve      Serve the portal, the API and the socket on one port
  audit      Check the ledger; exits 1 if it does not balance

Options
  --help     Show this text
  --version  Show the version

Settings (environment variables)
  PORT            3000
  HOST            127.0.0.1
  DATA_DIR        ./data, the folder of the embedded database
  DATABASE_URL    PostgreSQL, instead of the embedded database
  PUBLIC_URL      The origin to put in links, when behind a proxy
  TRUST_PROXY     The addresses of proxies whose X-Forwarded headers count
  MODE            demo or production; demo by default
  DEMO_ACTIVITY   on or off: the demo's simulated players
  OPERATOR_KEY    The bearer key for /ops; a demo generates one
  WEBHOOK_SECRET  whsec_..., signs the sandbox's hooks; a demo generates one`;

/** The build puts the client beside the folder that this code runs from. */
const CLIENT_FROM_HERE = "../client";

async function serve(config: Config): Promise<number> {
  const clientDir = fileURLToPath(new URL(CLIENT_FROM_HERE, import.meta.url));
  const server = await startServer(config, { clientDir });
  console.log(greeting(server));

  // The listeners stay, because Ctrl-C under npm arrives twice and must not cut the stop short.
  await new Promise((stop) => process.on("SIGINT", stop).on("SIGTERM", stop));
  await server.stop();
  return EXIT.ok;
}

async function checkLedger(config: Config): Promise<number> {
  const database = await openDatabase(config, { create: false });
  const { balanced, problems } = await audit(database.db).finally(() => database.close());
  console.log(
    balanced ? "The ledger balances." : ["The ledger does not balance:", ...problems].join("\n  "),
  );
  return balanced ? EXIT.ok : EXIT.foundProblems;
}

export const COMMANDS = new Map([
  ["serve", serve],
  ["audit", checkLedger],
]);
