import type { MemberInfo } from "../protocol/accounts/member-calls";
import type { Hub } from "./events/hub";
import type { Topics } from "./events/topics";
import type { LoginState } from "./http/access-control";
import type { Handlers, Serve } from "./http/routes";
import type { Turns } from "./http/turns";
import type { Jobs } from "./jobs/jobs";
import type { Providers } from "./providers/provider";
import type { Services } from "./services";

export interface ModuleContext extends Services {
  readonly serve: Serve;
  readonly handlers: Handlers;
  /** By member id, for a hook. A member's own calls take their turn by themselves. */
  readonly writeTurns: Turns;
  readonly jobs: Jobs;
  readonly topics: Topics;
  readonly hub: Hub;
  readonly providers: Providers;
  /** What a login answers with. It joins several modules, and so comes from the top layer. */
  readonly describeMember: (services: Services, login: LoginState) => Promise<MemberInfo>;
}

/** Registers calls, jobs and topics. Their logic lives in the files beside it. */
export type Module = (context: ModuleContext) => void;

export const moduleOf =
  (...parts: readonly Module[]): Module =>
  (context) => {
    for (const install of parts) install(context);
  };
