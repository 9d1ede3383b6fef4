import type { FastifyInstance } from "fastify";
import type { ModuleContext } from "../module";
import { automatePayouts } from "../sandbox/payouts";
import { DemoActivity } from "./activity";
import { demoAgentsModule } from "./agent-routes";
import { clockModule } from "./clock";
import { demoOperatorModule } from "./operator";
import { outboxModule } from "./outbox";
import { demoModule } from "./routes";
import { installSandboxProviders } from "./sandbox";
import { seedDemo } from "./seed";
import { seedCatalogue } from "./seed-catalogue";

/** The parts of the demo that `SANDBOX` asks for in production. */
export async function installSandbox(app: FastifyInstance, context: ModuleContext): Promise<void> {
  const { sandbox } = context.config;
  if (sandbox.includes("catalogue")) await context.inLane("unlimited").transact(seedCatalogue);
  if (sandbox.includes("providers")) installSandboxProviders(app, context);
  if (sandbox.includes("clock")) clockModule(context);
}

/** The whole demo: seed data, `/sandbox`, and the simulated players. */
export async function installDemo(app: FastifyInstance, context: ModuleContext): Promise<void> {
  await seedDemo(context.inLane("unlimited"));

  const vendor = installSandboxProviders(app, context);
  clockModule(context);
  demoModule(context);
  demoAgentsModule(context);
  demoOperatorModule(context);
  outboxModule(context);

  if (!context.config.demoActivity) return;
  automatePayouts(app, context);
  const activity = new DemoActivity(context, vendor);
  app.addHook("onListen", () => activity.start());
  app.addHook("preClose", () => activity.stop());
}
