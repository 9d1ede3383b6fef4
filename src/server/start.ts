import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { type App, type AppOptions, buildApp } from "./app";
import { serveControl } from "./backup/control";
import { type Config, requireSecrets } from "./config";
import { openDatabase } from "./db/open-database";
import { StartupError } from "./startup-error";
import { checkKey } from "./vault/open-vault";

/** After a restart every client returns at once, and one that finds no room waits a second or more. */
const BACKLOG = 4_096;

export interface RunningServer extends App {
  readonly url: string;
  stop(): Promise<void>;
}

function listenFailure({ host, port }: Config, error: unknown): StartupError {
  return (error as NodeJS.ErrnoException).code === "EADDRINUSE"
    ? new StartupError(`PORT ${port} is already in use on ${host}.`)
    : new StartupError(`Cannot listen on HOST ${host}, PORT ${port}`, error);
}

/** Finds a busy port at once, and not after the seconds that opening a database takes. */
async function checkPort(config: Config): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(config.port, config.host);
  await once(probe, "listening").catch((error: unknown) => {
    throw listenFailure(config, error);
  });
  await once(probe.close(), "close");
}

function urlOf({ address, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://localhost:${port}`;
  return `http://${address.includes(":") ? `[${address}]` : address}:${port}`;
}

/** Opens the database and listens. If it fails, nothing is left open. */
export async function startServer(
  config: Config,
  options: AppOptions = {},
): Promise<RunningServer> {
  requireSecrets(config);
  await checkPort(config);
  const database = await openDatabase(config, { create: true, vet: (db) => checkKey(db, config) });
  let app: App | undefined;
  let stopControl: (() => Promise<void>) | undefined;

  const stop = async (): Promise<void> => {
    await app?.drain();
    await app?.http.close();
    await stopControl?.();
    await database.close();
  };

  try {
    app = await buildApp(config, database, options);
    if (!config.databaseUrl) stopControl = await serveControl(app.context);
    const address = { port: config.port, host: config.host, backlog: BACKLOG };
    await app.http.listen(address).catch((error: unknown) => {
      throw listenFailure(config, error);
    });
    return { ...app, url: urlOf(app.http.server.address() as AddressInfo), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
