import type { FastifyInstance } from "fastify";
import { refusal } from "../../protocol/errors";
import type { ModuleContext } from "../modules/module";
import { hookSender } from "../providers/sandbox/hook-sender";
import { automatePayouts } from "../providers/sandbox/payouts";
import { sandboxModule } from "../providers/sandbox/routes";
import { sandboxVendor } from "../providers/sandbox/vendor";
import { DemoActivity } from "./activity";
import { demoAgentsModule } from "./agent-routes";
import { ARTWORK_PATH, drawArtwork } from "./artwork";
import { DEMO_GAMES } from "./catalogue";
import { outboxModule } from "./outbox";
import { demoModule } from "./routes";
import { seedDemo } from "./seed";

/** Everything that only demo mode has: seed data, `/sandbox`, and the simulated players. */
export async function installDemo(app: FastifyInstance, context: ModuleContext): Promise<void> {
  await seedDemo(context);

  const sendHook = hookSender(app, context.installation.secrets.webhookSecret);
  const vendor = sandboxVendor(context, sendHook, DEMO_GAMES);
  sandboxModule(sendHook, vendor)(context);
  demoModule(context);
  demoAgentsModule(context);
  outboxModule(context);

  app.get<{ Params: { code: string } }>(`${ARTWORK_PATH}/:code.svg`, (request, reply) => {
    const svg = drawArtwork(request.params.code);
    if (!svg) throw refusal("game_not_found");
    return reply.type("image/svg+xml").header("Cache-Control", "public, max-age=3600").send(svg);
  });

  if (!context.config.demoActivity) return;
  automatePayouts(app, context);
  const activity = new DemoActivity(context, vendor);
  app.addHook("onListen", () => activity.start());
  app.addHook("preClose", () => activity.stop());
}
