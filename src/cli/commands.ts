import { fileURLToPath } from "node:url";
import { type Config, readConfig } from "../server/config";
import { openDatabase } from "../server/db/open-database";
import { greeting } from "../server/greeting";
import { audit } from "../server/ledger/audit";
import { startServer } from "../server/start";
import { StartupError } from "../server/startup-error";
import { EXIT } from "./exit-codes";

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

const COMMANDS = new Map([
  ["serve", serve],
  ["audit", checkLedger],
]);

/** Runs one of the commands that work on a server's settings and database. */
export function runServerCommand(name: string, words: readonly string[]): Promise<number> {
  const command = COMMANDS.get(name);
  if (!command) throw new StartupError(`There is no command "${name}". See riverboat --help.`);
  if (words.length > 0) throw new StartupError(`${name} takes no arguments. See riverboat --help.`);
  return command(readConfig(process.env));
}
