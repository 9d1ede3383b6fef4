import type { FastifyInstance } from "fastify";
import { hub88 } from "../adapters/hub88/hub88";
import { xendit } from "../adapters/xendit/xendit";
import type { ProviderFactory } from "../providers/kit";
import { importFactory, plugIn } from "../providers/plug-ins";
import type { Provider } from "../providers/provider";
import type { Services } from "../services";
import { StartupError } from "../startup-error";
import { SANDBOX, sandboxProvider } from "./provider";

/** Each is turned on by any variable that begins with its name, so one that is half set up says so. */
const BUILT_IN: Record<string, ProviderFactory> = { hub88, xendit };

/** Fills `providers` with the sandbox, the modules that `PROVIDERS` names, and the built-in ones that are on. */
export async function openProviders(
  app: FastifyInstance,
  services: Services,
  providers: Map<string, Provider>,
): Promise<void> {
  const { config, installation } = services;
  async function open(name: string, failure: string, load: () => Promise<ProviderFactory>) {
    try {
      providers.set(name, await plugIn(app, services, name, await load()));
    } catch (error) {
      throw new StartupError(failure, error);
    }
  }

  if (config.sandbox.includes("providers"))
    providers.set(SANDBOX, sandboxProvider(installation.secrets.webhookSecret));
  for (const { name, path } of config.providers)
    await open(name, `PROVIDERS: ${name} cannot be loaded from ${path}`, () => importFactory(path));
  for (const [name, factory] of Object.entries(BUILT_IN)) {
    const isOn = Object.keys(config.variables).some((key) =>
      key.startsWith(`${name.toUpperCase()}_`),
    );
    if (isOn && !providers.has(name))
      await open(name, `The provider ${name} cannot start`, () => Promise.resolve(factory));
  }
}
