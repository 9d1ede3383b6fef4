import type { Topics } from "../events/topics";
import type { Serve } from "../http/routes";
import type { Jobs } from "../jobs";
import type { Providers } from "../providers/provider";
import type { Services } from "../services";

export interface ModuleContext extends Services {
  readonly serve: Serve;
  readonly jobs: Jobs;
  readonly topics: Topics;
  readonly providers: Providers;
}

/** Registers one domain's calls, jobs and topics. Its logic lives in the files beside it. */
export type Module = (context: ModuleContext) => void;
