import { readFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import fastifyStatic from "@fastify/static";
import type { FastifyInstance, FastifyReply } from "fastify";
import { isApiPath, LAB_PATH, OFFICE_PATH, SANDBOX_PAGES } from "../../protocol/paths";
import { refusal } from "../../protocol/errors";
import type { Config } from "../config";
import type { Services } from "../services";
import { brandPage } from "./brand";

const SANDBOX_ENTRY = "/src/sandbox/index.html";

/** On an operator's own domain, a page that shows whatever a file tells it to could deceive. */
function isOffered(path: string, sandbox: Config["sandbox"]): boolean {
  if (path.toLowerCase().includes(SANDBOX_ENTRY)) return sandbox.includes("providers");
  return sandbox.includes("lab") || !`${path}/`.toLowerCase().includes(`${LAB_PATH}/`);
}

/** Serves the built client. Any address that is neither the API nor a file is a portal route. */
export async function servePages(
  app: FastifyInstance,
  clientDir: string | undefined,
  { config: { sandbox }, installation }: Services,
): Promise<void> {
  async function sendPortal(reply: FastifyReply, folder: string): Promise<FastifyReply> {
    const page = brandPage(
      await readFile(join(folder, "index.html"), "utf8"),
      installation.settings,
    );
    return reply.type("text/html; charset=utf-8").header("Cache-Control", "no-cache").send(page);
  }

  app.setNotFoundHandler((request, reply) => {
    const [path = ""] = request.url.split("?");
    const isRead = request.method === "GET" || request.method === "HEAD";
    if (!clientDir || !isRead || isApiPath(path) || extname(path)) throw refusal("no_such_call");
    return sendPortal(reply, clientDir);
  });
  if (!clientDir) return;

  await app.register(fastifyStatic, {
    root: clientDir,
    cacheControl: false,
    preCompressed: true,
    allowedPath: (path) => isOffered(path, sandbox),
    setHeaders(reply, file) {
      const isHashed = basename(dirname(file)) === "assets";
      void reply.header(
        "Cache-Control",
        isHashed ? "public, max-age=31536000, immutable" : "no-cache",
      );
    },
  });

  for (const path of ["/", "/index.html"])
    app.get(path, (_request, reply) => sendPortal(reply, clientDir));
  app.get(OFFICE_PATH, (_request, reply) => reply.sendFile(`${OFFICE_PATH}/index.html`));
  if (sandbox.includes("lab"))
    app.get(LAB_PATH, (_request, reply) => reply.sendFile(`${LAB_PATH}/index.html`));
  if (!sandbox.includes("providers")) return;
  for (const page of Object.values(SANDBOX_PAGES)) {
    app.get(page, (_request, reply) => reply.sendFile(SANDBOX_ENTRY));
  }
}
