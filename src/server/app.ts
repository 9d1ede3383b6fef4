import type { FastifyInstance } from "fastify";
import { sql } from "kysely";
import type { Reply } from "../protocol/call";
import type { Config } from "./config";
import type { Database } from "./db/database";
import { installDemo, installSandbox } from "./demo/demo";
import { pruneEvents } from "./events/event-log";
import { Hub } from "./events/hub";
import { serveSockets } from "./events/socket-server";
import { Topics } from "./events/topics";
import { enforceClosures } from "./http/closures";
import { applyContentPolicy } from "./http/content-policy";
import type { AccessControl } from "./http/access-control";
import { prepareDraining } from "./http/draining";
import { serveManifest } from "./http/brand";
import { createHttpServer } from "./http/http-server";
import { OLD_KEYS } from "./http/idempotency";
import { serveOpenApi } from "./http/openapi";
import { servePages } from "./http/pages";
import { createServe, type Handlers } from "./http/routes";
import { memberTurns } from "./http/turns";
import { Jobs } from "./jobs/jobs";
import { prune } from "./jobs/pruning";
import { serveMetrics } from "./metrics";
import type { ModuleContext } from "./module";
import { agentsModule } from "./modules/agents";
import { cashierModule } from "./modules/cashier";
import { catalogueModule } from "./modules/catalogue";
import { communityModule } from "./modules/community";
import { contentModule } from "./modules/content";
import {
  admitAction,
  checkProof,
  endedLogins,
  findCaller,
  identityModule,
  wakeUplines,
} from "./modules/identity";
import { integrationsModule } from "./modules/integrations";
import { memberViewModule, readMemberInfo } from "./modules/member-view";
import { messagesModule, postMessage, writeLetter } from "./modules/messages";
import { act, officeModule, operatorWith } from "./modules/office";
import { openNextDraws, playModule } from "./modules/play";
import { protectionModule } from "./modules/protection";
import { endSubscriptions, pushModule } from "./modules/push";
import { recordsModule } from "./modules/records";
import {
  advanceMissions,
  advanceReferral,
  earnPoints,
  forfeitUnbacked,
  raiseRank,
  reserveRebate,
  rewardDeposit,
  rewardPlay,
  rewardsModule,
  withholdRewards,
} from "./modules/rewards";
import { settingsModule } from "./modules/settings";
import { imageAsDataUrl, uploadsModule } from "./modules/uploads";
import { verificationModule } from "./modules/verification";
import { walletModule } from "./modules/wallet";
import type { Provider } from "./providers/provider";
import { openProviders } from "./sandbox/open-providers";
import { type Clock, createServices, type Listeners, type Services } from "./services";

/** Lowest layer first. A module imports only from lower layers; docs/architecture.md shows them. */
const MODULES = [
  [settingsModule, identityModule],
  [catalogueModule, messagesModule, protectionModule, uploadsModule, walletModule],
  [cashierModule, playModule, verificationModule],
  [agentsModule, communityModule, contentModule, integrationsModule, pushModule, rewardsModule],
  [memberViewModule, officeModule, recordsModule],
].flat();

/** All that a fact sets off in other modules, in order and within its transaction. */
const LISTENERS: Listeners = {
  joinedTeam: [(tx, { memberId }) => writeLetter(tx, "joinedTeam", { memberId, amount: 0 })],
  loginsEnded: [endSubscriptions],
  accountChanged: [postMessage],
  exclusionStarted: [withholdRewards, reserveRebate],
  lotteriesAdded: [({ db, now }) => openNextDraws(db, now)],
  // The cashier has moved the money, logged `deposit.credited` and written to the member.
  depositCredited: [rewardDeposit, wakeUplines],
  cashTakenOut: [forfeitUnbacked],
  // `keep_round` has counted each stake toward wagering, and added it to the totals
  // that salaries, dividends, rebate, cash back and referrals are reckoned from. The winner board and
  // the uplines' team figures have been woken.
  roundsSettled: [earnPoints, advanceMissions, raiseRank, rewardPlay, advanceReferral],
};

const ACCESS_CONTROL: AccessControl = {
  findCaller,
  admitAction,
  endedLogins,
  checkProof,
  findOperator: operatorWith,
  asOperator: act,
};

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
  const services = await createServices(config, database, http.log, LISTENERS, options.clock);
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
  serveManifest(http, services, (path) => imageAsDataUrl(services.db, path));

  await openProviders(http, services, providers);

  const jobs = new Jobs(services);
  const topics = new Topics(services);
  const hub = new Hub(services, topics, ACCESS_CONTROL);
  const writeTurns = memberTurns();
  const handlers: Handlers = new Map();
  const context = {
    ...services,
    providers,
    jobs,
    topics,
    hub,
    writeTurns,
    handlers,
    describeMember: readMemberInfo,
    serve: createServe(
      http,
      services,
      { providers, accessControl: ACCESS_CONTROL },
      writeTurns,
      handlers,
    ),
  };
  serveOpenApi(context.serve);
  jobs.add("prune the event log", pruneEvents);
  prune(jobs, "old idempotency keys", OLD_KEYS);
  for (const install of MODULES) install(context);
  await (config.mode === "demo" ? installDemo : installSandbox)(http, context);

  http.get("/healthz", async (): Promise<Reply> => {
    await sql`select 1`.execute(services.db);
    return { success: true, value: {} };
  });
  await servePages(http, options.clientDir, services);

  serveMetrics(http, context, serveSockets(http, services, hub));
  http.addHook("onListen", () => jobs.start());
  http.addHook("preClose", () => jobs.stop());
  return { http, context, hub, drain };
}
