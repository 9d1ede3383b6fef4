import type { FastifyInstance } from "fastify";
import { sql } from "kysely";
import type { Reply } from "../protocol/call";
import type { Config } from "./config";
import type { Database } from "./db/database";
import { pruningModule } from "./db/pruning";
import { installDemo, installSandbox } from "./demo/demo";
import { Hub } from "./events/hub";
import { serveSockets } from "./events/socket-server";
import { Topics } from "./events/topics";
import { enforceClosures } from "./http/closures";
import { applyContentPolicy } from "./http/content-policy";
import { prepareDraining } from "./http/draining";
import { createHttpServer } from "./http/http-server";
import { serveManifest } from "./http/manifest";
import { openApiModule } from "./http/openapi";
import { servePages } from "./http/pages";
import { createServe } from "./http/routes";
import { Jobs } from "./jobs";
import { agentsModule } from "./modules/agents/routes";
import { announcementsModule } from "./modules/announcements/routes";
import { cashierModule } from "./modules/cashier/routes";
import { withdrawalsModule } from "./modules/cashier/withdrawal-routes";
import { catalogueModule } from "./modules/catalogue/routes";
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
import { missionsModule } from "./modules/missions/routes";
import type { ModuleContext } from "./modules/module";
import { officeModule } from "./modules/office/routes";
import { operatorsModule } from "./modules/operators/routes";
import { playCountModule } from "./modules/play-count/count-rounds";
import { pointsModule } from "./modules/points/routes";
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
import { serveMetrics } from "./monitoring/metrics";
import { openProviders } from "./providers/open-providers";
import type { Provider } from "./providers/provider";
import { type Clock, createServices, type Services } from "./services";

const MODULES = [
  systemModule,
  openApiModule,
  pruningModule,
  operatorsModule,
  officeModule,
  catalogueModule,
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
  playCountModule,
  pointsModule,
  missionsModule,
  announcementsModule,
  agentsModule,
  rewardsModule,
  loyaltyModule,
  promotionsModule,
];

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
  /** Stops taking connections, and waits for the calls that have begun. */
  readonly drain: () => Promise<void>;
}

/** Builds the whole server on an open database. It does not listen. */
export async function buildApp(
  config: Config,
  database: Database,
  options: AppOptions = {},
): Promise<App> {
  const http = await createHttpServer(config);
  const services = await createServices(config, database, http.log, options.clock);
  http.addHook("onClose", (_http, done) => {
    services.redis?.close();
    done();
  });
  return assemble(http, services, options).catch(async (error: unknown) => {
    await http.close();
    throw error;
  });
}

async function assemble(
  http: FastifyInstance,
  services: Services,
  options: AppOptions,
): Promise<App> {
  const { config } = services;
  const drain = prepareDraining(http);
  const providers = new Map<string, Provider>();
  applyContentPolicy(http, services, providers);
  enforceClosures(http, services);
  serveManifest(http, services);

  await openProviders(http, services, providers);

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
  serveMetrics(http, context, serveSockets(http, services, hub));
  http.addHook("onListen", () => jobs.start());
  http.addHook("preClose", () => jobs.stop());
  return { http, context, hub, drain };
}
