import { type Plugin, runnerImport, type ViteDevServer } from "vite";
import { API_PATH, LAB_PATH, OFFICE_PATH, SANDBOX_PAGES } from "../protocol/paths.ts";
import type * as backend from "./dev-backend.ts";
import { gameIcons } from "./game-icons-plugin.ts";

const BACKEND_SOURCE = /[\\/](src[\\/](server|protocol)|locales)[\\/]/;
const PROXIED = `${API_PATH.source}|^/(healthz|socket\\.io)`;
const sandboxPages: readonly string[] = Object.values(SANDBOX_PAGES);

/** For `npm run dev`: runs the real server behind Vite, and restarts it when its source changes. */
export function devBackend(port: number): Plugin {
  const backendPort = port + 1;
  let stop: (() => Promise<void>) | undefined;
  let turn = Promise.resolve();

  function restart({ config }: ViteDevServer): void {
    turn = turn
      .then(async () => {
        await stop?.();
        stop = undefined;
        const { module } = await runnerImport<typeof backend>("/src/tooling/dev-backend.ts", {
          root: config.root,
          plugins: [gameIcons()],
        });
        stop = await module.startBackend(backendPort, `http://127.0.0.1:${port}`);
      })
      .catch((error: unknown) => config.logger.error(String(error)));
  }

  return {
    name: "riverboat:dev-backend",
    apply: (_config, { command, mode }) => command === "serve" && mode !== "test",
    config: () => ({
      server: {
        host: "127.0.0.1",
        port,
        strictPort: true,
        watch: { ignored: ["**/data/**"] },
        proxy: { [PROXIED]: { target: `http://127.0.0.1:${backendPort}`, ws: true } },
      },
    }),
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        if (request.url === LAB_PATH)
          return void response.writeHead(302, { Location: "/src/replay/lab/" }).end();
        if (request.url === OFFICE_PATH || request.url === `${OFFICE_PATH}/`)
          return void response.writeHead(302, { Location: "/src/office/" }).end();
        if (sandboxPages.includes(request.url ?? "")) request.url = "/src/sandbox/index.html";
        next();
      });
      server.watcher.on("change", (file) => {
        if (BACKEND_SOURCE.test(file)) restart(server);
      });
      server.httpServer?.once("listening", () => restart(server));
    },
    async closeBundle() {
      await turn;
      await stop?.();
      stop = undefined;
    },
  };
}
