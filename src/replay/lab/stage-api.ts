import type { LanguageCode } from "../../protocol/language/languages";
import type { Instruction, Scenario } from "../core/scenario-format";
import type { PortalRun } from "../views/portal-run";
import type { Mark } from "./trace";

export interface StageListener {
  /** The portal has done this, because someone used it. */
  readonly onAction: (instruction: Instruction) => void;
  /** The portal went somewhere that the scenario did not send it. */
  readonly onRoute: (route: string) => void;
}

export interface Run extends PortalRun {
  /** It grows as the replay plays. */
  readonly marks: readonly Mark[];
}

/**
 * The portal runs in a frame, so that the frame's clock can be virtual while the panel's is real,
 * and so that the portal's modals and breakpoints end at the frame's edge.
 */
export interface Stage {
  /** Ends the run before, and begins one that has not played yet. */
  readonly open: (
    scenario: Scenario,
    language: LanguageCode,
    listener: StageListener,
  ) => Promise<Run>;
}

export type StageWindow = Window & { stage?: Stage };
