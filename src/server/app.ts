import cookie from "@fastify/cookie";
import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance } from "fastify";
import { sql } from "kysely";
import type { Reply } from "../protocol/call";
import { MAX_ID_LENGTH } from "../protocol/fields";
import type { Config } from "./config";
import type { Database } from "./db/database";
import { installDemo, installSandbox } from "./demo/demo";
import { Hub } from "./events/hub";
import { serveSockets } from "./events/socket-server";
import { Topics } from "./events/topics";
import { enforceClosures } from "./http/closures";
import { applyContentPolicy } from "./http/content-policy";
import { sendFailure } from "./http/failures";
import { MAX_BODY_BYTES } from "./http/json-body";
import { serveManifest } from "./http/manifest";
import { servePages } from "./http/pages";
import { FORM_TYPE } from "./http/request-fields";
import { createServe } from "./http/routes";
import { Jobs } from "./jobs";
import { agentsModule } from "./modules/agents/routes";
import { announcementsModule } from "./modules/announcements/routes";
import { cashierModule } from "./modules/cashier/routes";
import { withdrawalsModule } from "./modules/cashier/withdrawal-routes";
import { liveChatModule } from "./modules/chat/live-chat";
import { chatModule } from "./modules/chat/routes";
import { feedbackModule } from "./modules/feedback/routes";
import { lobbyModule } from "./modules/games/lobby-routes";
import { gamesModule } from "./modules/games/routes";
import { liveModule } from "./modules/live/routes";
import { registerModule } from "./modules/members/register-routes";
import { lotteryModule } from "./modules/lottery/routes";
import { membersModule } from "./modules/members/routes";
import { messagesModule } from "./modules/messages/routes";
import type { ModuleContext } from "./modules/module";
import { securityModule } from "./modules/security/routes";
import { shieldsModule } from "./modules/security/shield-routes";
import { passwordsModule } from "./modules/session/password-routes";
import { sessionModule } from "./modules/session/routes";
import { systemModule } from "./modules/system/routes";
import { protectionModule } from "./modules/protection/routes";
import { recordsModule } from "./modules/records/routes";
import { loyaltyModule } from "./modules/loyalty/routes";
import { promotionsModule } from "./modules/promotions/routes";
import { rewardsModule } from "./modules/rewards/routes";
import { uploadsModule } from "./modules/uploads/routes";
import { walletModule } from "./modules/wallet/routes";
import type { Provider } from "./providers/provider";
import { SANDBOX, sandboxProvider } from "./providers/sandbox/provider";
import { type Clock, createServices } from "./services";

const MODULES = [
  systemModule,
  sessionModule,
  passwordsModule,
  shieldsModule,
  registerModule,
  membersModule,
  securityModule,
  liveModule,
  walletModule,
  messagesModule,
  chatModule,
  liveChatModule,
  feedbackModule,
  cashierModule,
  withdrawalsModule,
  uploadsModule,
  recordsModule,
  protectionModule,
  gamesModule,
  lobbyModule,
  lotteryModule,
  announcementsModule,
  agentsModule,
  rewardsModule,
  loyaltyModule,
  promotionsModule,
];

const REQUEST_TIMEOUT_MS = 30_000;

export interface AppOptions {
  /** The built client. Without it only the API and the socket are served. */
  readonly clientDir?: string;
  /** What business time is counted from. */
  readonly clock?: Clock;
}

export interface App {
  readonly http: FastifyInstance;
  readonly context: ModuleContext;
  readonly hub: Hub;
}

async function createHttpServer({ trustProxy }: Config): Promise<FastifyInstance> {
  const http = Fastify({
    logger: { level: "warn", stream: process.stderr },
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: true,
    trustProxy: trustProxy.length > 0 && [...trustProxy],
    routerOptions: { maxParamLength: MAX_ID_LENGTH },
    frameworkErrors: sendFailure,
  });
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
  await http.register(rateLimit, { global: false });
  return http;
}

/** Builds the whole server on an open database. It does not listen. */
export async function buildApp(
  config: Config,
  database: Database,
  options: AppOptions = {},
): Promise<App> {
  const http = await createHttpServer(config);
  const services = await createServices(config, database, http.log, options.clock);
  applyContentPolicy(http, services);
  enforceClosures(http, services);
  serveManifest(http, services);

  const providers = new Map<string, Provider>();
  if (config.sandbox.includes("providers")) {
    providers.set(SANDBOX, sandboxProvider(services.installation.secrets.webhookSecret));
  }

  const jobs = new Jobs(http.log);
  const topics = new Topics(services);
  const context = {
    ...services,
    providers,
    jobs,
    topics,
    serve: createServe(http, services, providers),
  };
  for (const install of MODULES) install(context);
  await (config.mode === "demo" ? installDemo : installSandbox)(http, context);

  http.get("/healthz", async (): Promise<Reply> => {
    await sql`select 1`.execute(services.db);
    return { success: true, value: {} };
  });
  await servePages(http, options.clientDir, config);

  const hub = new Hub(services, topics);
  serveSockets(http, services, hub);
  http.addHook("onListen", () => jobs.start());
  http.addHook("preClose", () => jobs.stop());
  return { http, context, hub };
}
