import type { Check } from "../../replay/core/expectations";
import type { Outcome } from "../../replay/core/run-scenario";
import type { ScenarioError } from "../../replay/core/scenario-error";
import type { Scenario } from "../../replay/core/scenario-format";
import type { Finding } from "../../replay/faults/findings";

export interface Played extends Outcome {
  readonly file: string;
  readonly scenario: Scenario;
  readonly findings: readonly Finding[];
  /** The file of each finding, if they were to be saved. */
  readonly saved: readonly string[];
  readonly tookMs: number;
}

export type Result = Played | { readonly file: string; readonly error: ScenarioError };

export const wasPlayed = (result: Result): result is Played => !("error" in result);

export function tally(checks: readonly Check[]): { passed: number; failed: number } {
  const passed = checks.filter((check) => check.passed).length;
  return { passed, failed: checks.length - passed };
}
