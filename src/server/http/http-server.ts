import cookie from "@fastify/cookie";
import cors from "@fastify/cors";
import helmet from "@fastify/helmet";
import Fastify, { type FastifyInstance } from "fastify";
import { MAX_ID_LENGTH } from "../../protocol/fields";
import type { Config } from "../config";
import { logCalls, logOptions } from "./logs";
import { cleanForwarded } from "./addresses";
import { sendFailure } from "./failures";
import { MAX_BODY_BYTES } from "./json-body";
import { FORM_TYPE } from "./request-fields";
import { limitSlowBodies } from "./slow-bodies";

/** Past that of any body: see slow-bodies.ts. */
const REQUEST_TIMEOUT_MS = 10 * 60_000;
/** The longest for which Chromium remembers a preflight. */
const PREFLIGHT_SECONDS = 7_200;

/** What lets a client that is deployed apart call this server, by HTTP and by socket. */
export function corsFor({
  clientOrigins,
}: Config): { origin: string[]; credentials: true } | undefined {
  return clientOrigins.length > 0 ? { origin: [...clientOrigins], credentials: true } : undefined;
}

/** Fastify with its limits, headers and logs, and as yet no route. */
export async function createHttpServer(config: Config): Promise<FastifyInstance> {
  const { trustProxy } = config;
  const http = Fastify({
    ...logOptions(config),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    // It would also cut off the hooks that stop the jobs. The command has its own deadline for those.
    pluginTimeout: 0,
    trustProxy: trustProxy.length > 0 && [...trustProxy],
    routerOptions: { maxParamLength: MAX_ID_LENGTH },
    frameworkErrors: sendFailure,
  });
  cleanForwarded(http);
  limitSlowBodies(http);
  logCalls(http);
  http.setErrorHandler(sendFailure);
  http.removeAllContentTypeParsers();
  http.addContentTypeParser(
    ["application/json", FORM_TYPE],
    { parseAs: "buffer" },
    (_request, body, done) => done(null, body),
  );

  // TLS ends at the operator's proxy, so nothing here may assume or demand https.
  await http.register(helmet, {
    // It follows the settings: see content-policy.ts.
    contentSecurityPolicy: false,
    strictTransportSecurity: false,
    // Browsers ignore these two on plain http, and log an error for each.
    crossOriginOpenerPolicy: false,
    originAgentCluster: false,
  });
  await http.register(cookie);

  const sharing = corsFor(config);
  if (sharing) {
    await http.register(cors, {
      ...sharing,
      methods: ["GET", "POST", "PUT", "PATCH", "DELETE"],
      exposedHeaders: ["Content-Disposition"],
      maxAge: PREFLIGHT_SECONDS,
    });
  }
  return http;
}
