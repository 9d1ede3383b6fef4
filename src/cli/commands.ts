import { fileURLToPath } from "node:url";
import { type Config, readConfig } from "../server/config";
import { greeting } from "../server/greeting";
import { openApiText } from "../server/http/openapi";
import { startServer } from "../server/start";
import { StartupError } from "../server/startup-error";
import { checkLedger, newEpoch, reset, restoreBackup, writeBackup } from "./database-commands";
import { EXIT } from "./exit-codes";
import { exportClient } from "./export-client";

/** The build puts the client beside the folder that this code runs from. */
const CLIENT_FROM_HERE = "../client";
const clientDir = fileURLToPath(new URL(CLIENT_FROM_HERE, import.meta.url));

/** Under npm one Ctrl-C arrives twice, within this long. */
const ECHO_MS = 100;
const STOP_DEADLINE_MS = 20_000;

const nextSignal = () => new Promise((heard) => process.on("SIGINT", heard).on("SIGTERM", heard));

async function serve(config: Config): Promise<number> {
  const server = await startServer(config, { clientDir });
  const asked = nextSignal();
  console.log(greeting(server));

  await asked;
  const giveUp = (): never => process.exit(EXIT.cannotRun);
  setTimeout(() => void nextSignal().then(giveUp), ECHO_MS).unref();
  setTimeout(() => {
    server.http.log.error("Work was still under way at the deadline for stopping, and is cut off");
    giveUp();
  }, STOP_DEADLINE_MS).unref();
  await server.stop();
  // An operator's provider module may have left a timer or a connection open.
  setTimeout(() => process.exit(), 1_000).unref();
  return EXIT.ok;
}

function printOpenApi(): Promise<number> {
  console.log(openApiText());
  return Promise.resolve(EXIT.ok);
}

async function writeClient(_config: Config, folder: string, apiOrigin: string): Promise<number> {
  await exportClient(clientDir, folder, apiOrigin);
  console.log(`Wrote the client to ${folder}. Add its origin to the server's CLIENT_ORIGINS.`);
  return EXIT.ok;
}

interface Command {
  readonly takes?: readonly string[];
  readonly run: (config: Config, ...words: string[]) => Promise<number>;
}

const COMMANDS = new Map<string, Command>([
  ["serve", { run: serve }],
  ["audit", { run: checkLedger }],
  ["backup", { takes: ["FILE"], run: writeBackup }],
  ["restore", { takes: ["FILE"], run: restoreBackup }],
  ["new-epoch", { run: newEpoch }],
  ["reset", { run: reset }],
  ["openapi", { run: printOpenApi }],
  ["export-client", { takes: ["FOLDER", "API_ORIGIN"], run: writeClient }],
]);

/** Runs one of the commands that work on a server's settings and database. */
export function runServerCommand(name: string, words: readonly string[]): Promise<number> {
  const { run, takes = [] } = COMMANDS.get(name) ?? {};
  if (!run) throw new StartupError(`There is no command "${name}". See riverboat --help.`);
  if (words.length !== takes.length || words.some((word) => /^(-|$)/.test(word)))
    throw new StartupError(
      `${name} takes ${takes.join(" ") || "no arguments"}. See riverboat --help.`,
    );
  return run(readConfig(process.env), ...words);
}
