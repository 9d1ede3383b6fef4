import { refusal } from "../../../protocol/errors";
import * as calls from "../../../protocol/providers/office-calls";
import { HOURLY } from "../../jobs/jobs";
import type { Module, ModuleContext } from "../../module";
import { DAY_MS } from "../../periods";
import { unlessStopped } from "../../providers/polling";
import type { Provider } from "../../providers/provider";
import { pruneStore } from "../../providers/store";
import { pictureOriginsOf } from "../catalogue";
import { compare, HOUR_MS, sync } from "./books";
import { describeProvider, pageOfDifferences, resolveDifference } from "./desk";
import { onOneNode } from "./schedule";

/** Each has jobs of its own, so that a slow provider holds up no other. */
function addJobs({ jobs }: ModuleContext, name: string, provider: Provider): void {
  const every = (everyMs: number, job: string, work: Parameters<typeof onOneNode>[2]): void =>
    jobs.add(`${name}: ${job}`, onOneNode({ provider: name, name: job }, everyMs, work));

  if (provider.listGames) {
    every(DAY_MS, "sync games", (services) => sync(services, name, provider));
    jobs.add(`${name}: find pictures`, async ({ db }) => {
      provider.pictureOrigins = await pictureOriginsOf(db, name);
    });
  }
  if (provider.listTransactions) {
    every(DAY_MS, "compare transactions", (services, { doneUntil: start, advance }) => {
      // The provider may still be repeating the last hour's calls.
      const end = new Date(services.clock.now().getTime() - HOUR_MS);
      return compare(services, name, provider, { start, end }, advance);
    });
  }
  for (const [job, { everyMs, run }] of Object.entries(provider.jobs ?? {}))
    every(everyMs, `job:${job}`, (services) => unlessStopped(services, run()));
  const { health } = provider;
  if (health) jobs.add(`${name}: save health`, (services) => health.save(services));
}

/** Keeps in step with outside providers, and shows the operator how that goes. */
export const integrationsModule: Module = (context) => {
  const { serve, jobs, db, clock, providers } = context;
  function named(name: string): Provider {
    const provider = providers.get(name);
    if (!provider) throw refusal("provider_not_found");
    return provider;
  }

  serve(calls.listProviders, async () => {
    const content = [];
    for (const [name, provider] of providers) {
      await provider.health?.save(context);
      content.push(await describeProvider(db, name, provider));
    }
    return { content };
  });
  serve(calls.syncGames, ({ input: { id }, services }) => sync(services, id, named(id)));
  serve(calls.compareBooks, async ({ input: { id, hours }, services }) => {
    const end = clock.now();
    const start = new Date(end.getTime() - hours * HOUR_MS);
    return { differences: await compare(services, id, named(id), { start, end }) };
  });
  serve(calls.listDifferences, ({ input }) => pageOfDifferences(db, input));
  serve(calls.resolveDifference, ({ input, commit }) =>
    commit((tx) => resolveDifference(tx, input)),
  );

  for (const [name, provider] of providers) addJobs(context, name, provider);
  jobs.add("prune providers' stores", pruneStore, HOURLY);
};
