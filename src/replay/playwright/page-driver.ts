import type { ClientState } from "../../stores/state";
import type { Driver } from "../core/driver";
import type { Entry } from "../core/scenario-format";

/** The function through which the page asks the fixture what to play. */
export const ASK_SCENARIO = "riverboatOpening";

export interface Opening {
  /** A page that is loaded under the same id goes on from where the last one was. */
  readonly id: string;
  readonly entries: readonly Entry[];
}

export interface PageDriver extends Pick<
  Driver,
  "emit" | "drop" | "link" | "run" | "advance" | "play"
> {
  /** The stores as they are now, in the shape that `expect` lines read. */
  readonly state: () => Promise<ClientState>;
}

export type DrivenWindow = Window & {
  riverboat?: Promise<PageDriver>;
  [ASK_SCENARIO]?: () => Promise<Opening>;
};
