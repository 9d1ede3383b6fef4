import type { FastifyInstance } from "fastify";
import type { Services } from "../services";
import { plugIn } from "../providers/plug-ins";
import type { Provider } from "../providers/provider";
import { SANDBOX, sandboxProvider } from "./provider";

/** Fills `providers` with the sandbox, if it is on, and with the modules that `PROVIDERS` names. */
export async function openProviders(
  app: FastifyInstance,
  { config, installation }: Services,
  providers: Map<string, Provider>,
): Promise<void> {
  if (config.sandbox.includes("providers"))
    providers.set(SANDBOX, sandboxProvider(installation.secrets.webhookSecret));
  for (const { name, path } of config.providers) providers.set(name, await plugIn(app, name, path));
}
