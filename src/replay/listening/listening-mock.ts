import { readFile } from "node:fs/promises";
import { extname, join } from "node:path";
import cors from "@fastify/cors";
import fastifyStatic from "@fastify/static";
import fastify, { type FastifyError, type FastifyInstance } from "fastify";
import { CallError, refusal } from "../../protocol/errors";
import { isApiPath } from "../../protocol/paths";
import { MockServer } from "../core/mock-server";
import { readDeed } from "../core/read-line";
import { beginsSignedIn } from "../core/replay";
import { ScenarioError } from "../core/scenario-error";
import { type Header, isForServer, type Script } from "../core/scenario-format";
import { words } from "../core/wording";
import { MOCK_GAMES } from "../views/demo-games";
import { playInRealTime, type Progress, takeOverDate } from "./real-time";
import { apiHandler } from "./serve-api";
import { listenOn } from "./socket-server";

/** A tester's own client runs on another port of this machine. No other site may read a capture. */
const OWN_MACHINE = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const CONTROL_PATH = "/mock";
const MAX_BODY_BYTES = 10 * 1024 * 1024;

export interface ListenOptions {
  readonly host: string;
  readonly port: number;
  readonly clientDir: string;
  readonly onError: (error: unknown) => void;
}

/** A script for the page's head. The first page of a tab opens where, and as whom, the scenario says. */
function openingScript(header: Header, token: string): string {
  const start = {
    route: header.route ?? "/",
    language: header.language,
    token: beginsSignedIn(header) && token,
    run: performance.timeOrigin,
  };
  return `<script>{
    const { route, language, token, run } = ${JSON.stringify(start).replaceAll("<", "\\u003c")};
    if (sessionStorage.mockRun !== String(run)) {
      sessionStorage.clear();
      sessionStorage.mockRun = run;
      const url = new URL(location.pathname === "/" ? location.origin + route : location.href);
      for (const [name, value] of new URLSearchParams(location.search)) url.searchParams.set(name, value);
      if (token && !url.searchParams.has("token")) url.searchParams.set("token", token);
      if (language && !url.searchParams.has("lang")) url.searchParams.set("lang", language);
      history.replaceState(null, "", url);
    }
  }</script>`;
}

/** Lets any test runner ask how far the scenario is, and do a line now. */
function serveControl(app: FastifyInstance, server: MockServer, progress: () => Progress): void {
  const status = () => ({ success: true, value: { ...progress(), token: server.account.token } });
  app.get(CONTROL_PATH, status);
  app.post(CONTROL_PATH, ({ body }) => {
    const deeds = [body].flat().map((line) => readDeed(Object(line) as object));
    const other = deeds.find((deed) => !isForServer(deed));
    if (other) throw new ScenarioError(words("needsClient", { verb: other.verb }));
    for (const deed of deeds.filter(isForServer)) server.perform(deed);
    return status();
  });
}

/** Serves the portal, and a scenario as its API and socket. It takes over this process's date. */
export async function listen(script: Script, options: ListenOptions) {
  const { host, port, clientDir, onError } = options;
  const app = fastify({ forceCloseConnections: true, bodyLimit: MAX_BODY_BYTES });
  const date = takeOverDate(script);
  const server = new MockServer(script.header, listenOn(app.server, OWN_MACHINE));
  server.state.games = MOCK_GAMES;
  const answerCall = apiHandler(server);
  const playing = playInRealTime(script, server, date, onError);
  const { token } = server.account;

  async function stop(): Promise<void> {
    playing.stop();
    server.close();
    await app.close();
    date.uninstall();
  }

  try {
    const html = await readFile(join(clientDir, "index.html"), "utf8");
    const page = html.replace("</head>", (end) => openingScript(script.header, token) + end);

    await app.register(cors, {
      origin: OWN_MACHINE,
      credentials: true,
      methods: "GET,POST,PUT,PATCH,DELETE",
      exposedHeaders: "Content-Disposition",
    });
    await app.register(fastifyStatic, { root: join(clientDir, "assets"), prefix: "/assets" });
    app.addContentTypeParser(
      "application/x-www-form-urlencoded",
      { parseAs: "string" },
      (_request, body, done) => done(null, Object.fromEntries(new URLSearchParams(String(body)))),
    );
    app.setErrorHandler((error: FastifyError, _request, reply) => {
      const { status, code, message } =
        error instanceof CallError ? error : refusal("invalid_request", error.message);
      return reply.status(status).send({ success: false, errorCode: code, message });
    });
    serveControl(app, server, playing.progress);
    app.route({
      method: ["GET", "POST", "PUT", "PATCH", "DELETE"],
      url: "/*",
      handler(request, reply) {
        const [path = ""] = request.url.split("?");
        if (isApiPath(path) || request.method !== "GET") return answerCall(request, reply);
        if (/\.(png|svg)$/.test(path)) return reply.sendFile(path, clientDir);
        if (extname(path) && path !== "/index.html") throw refusal("no_such_call");
        return reply
          .type("text/html; charset=utf-8")
          .header("Cache-Control", "no-store")
          .send(page);
      },
    });
    return { url: await app.listen({ host, port }), token, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
