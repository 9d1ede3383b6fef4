import { readConfig } from "../server/config";
import { greeting } from "../server/greeting";
import { startServer } from "../server/start";

/** Starts the server without its pages, which Vite serves at `address`, and returns how to stop. */
export async function startBackend(port: number, address: string): Promise<() => Promise<void>> {
  const server = await startServer({ ...readConfig(process.env), host: "127.0.0.1", port });
  console.log(greeting(server, address));
  return () => server.stop();
}
