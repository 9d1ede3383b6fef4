import type { Services } from "../services";
import type { Job } from "./jobs";

/** Runs a job once, and again whenever `rules` gives something else. */
export function whenChanged(rules: (services: Services) => unknown, job: Job): Job {
  let applied: string | undefined;
  return async (services) => {
    const current = JSON.stringify([rules(services)]);
    if (current !== applied) await job(services);
    applied = current;
  };
}
