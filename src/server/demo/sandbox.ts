import type { FastifyInstance } from "fastify";
import { refusal } from "../../protocol/errors";
import type { ModuleContext } from "../module";
import { hookSender } from "../providers/hook-sender";
import { SANDBOX } from "../sandbox/provider";
import { sandboxModule } from "../sandbox/routes";
import { type SandboxVendor, sandboxVendor } from "../sandbox/vendor";
import { ARTWORK_PATH, drawArtwork } from "./artwork";
import { DEMO_GAMES } from "./catalogue";

/** The outside half of the sandbox providers: what their pages call, and the games' artwork. */
export function installSandboxProviders(
  app: FastifyInstance,
  context: ModuleContext,
): SandboxVendor {
  const sendHook = hookSender(app, SANDBOX, context.installation.secrets.webhookSecret);
  const vendor = sandboxVendor(context, sendHook, DEMO_GAMES);
  sandboxModule(sendHook, vendor)(context);

  app.get<{ Params: { code: string } }>(`${ARTWORK_PATH}/:code.svg`, (request, reply) => {
    const svg = drawArtwork(request.params.code);
    if (!svg) throw refusal("game_not_found");
    return reply.type("image/svg+xml").header("Cache-Control", "public, max-age=3600").send(svg);
  });
  return vendor;
}
