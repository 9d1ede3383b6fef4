import { styleText } from "node:util";
import type { FaultCounts } from "../../replay/core/chaos";
import type { Check } from "../../replay/core/expectations";
import { show } from "../../replay/core/scenario-error";
import { type Played, type Result, tally, wasPlayed } from "./result";

const MAX_VALUE_LENGTH = 600;
const MAX_FAILURES = 50;
const MAX_REPORTS = 5;

const FAULT_NAMES: Readonly<Record<keyof FaultCounts, string>> = {
  drop: "frames dropped",
  duplicate: "duplicated",
  reorder: "reordered",
  delay: "delayed",
  stalePoll: "polls stale",
  lostPoll: "lost",
  cut: "sockets cut",
};

const paint = (colour: "red" | "green", text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;

export function nameOfCheck({ line, atMs, path }: Check): string {
  return line === undefined ? `final ${path}` : `line ${line}, at ${atMs} ms: ${path}`;
}

export function describeFailure({ expected, actual }: Check): string[] {
  return [
    `expected ${show(expected, MAX_VALUE_LENGTH)}`,
    `actual   ${show(actual, MAX_VALUE_LENGTH)}`,
  ];
}

function describeFaults({ faults, skipped }: Played, seed: number | undefined): string[] {
  if (!faults) return [];
  const counts = Object.entries(FAULT_NAMES).map(
    ([kind, name]) => `${faults[kind as keyof FaultCounts]} ${name}`,
  );
  return [
    `Faults from seed ${String(seed)}: ${counts.join(", ")}.`,
    `Timed expects are skipped under faults (${skipped.length} here). The final wallet, badges and contracts are checked against the clean run.`,
  ];
}

export function describeResult(result: Played, seed: number | undefined): string {
  const { file, scenario, checks, reports } = result;
  const failures = checks.filter((check) => !check.passed);
  const verdict = failures.length > 0 ? paint("red", "FAIL") : paint("green", "ok  ");
  const title = scenario.header.name ? `${scenario.header.name} (${file})` : file;

  const details = [
    ...describeFaults(result, seed),
    ...failures
      .slice(0, MAX_FAILURES)
      .flatMap((check) => [nameOfCheck(check), ...describeFailure(check).map((row) => `  ${row}`)]),
    ...(failures.length > MAX_FAILURES ? [`and ${failures.length - MAX_FAILURES} more`] : []),
    ...[...new Set(reports)].slice(0, MAX_REPORTS).map((report) => `The client noted: ${report}`),
  ];
  return [`${verdict} ${title}`, ...details.map((row) => `     ${row}`)].join("\n");
}

/** What belongs on standard error: why a file was refused, or what is doubtful in it. */
export function describeProblems(result: Result): string[] {
  if (!wasPlayed(result)) return [`riverboat: ${result.file}: ${result.error.message}`];
  return result.scenario.warnings.map(
    ({ line, message }) => `Warning: ${result.file}: ${line ? `line ${line}: ` : ""}${message}`,
  );
}

export function describeTotals(results: readonly Result[]): string {
  const played = results.filter(wasPlayed);
  const { passed, failed } = tally(played.flatMap(({ checks }) => checks));
  const skipped = played.reduce((sum, result) => sum + result.skipped.length, 0);
  const unread = results.length - played.length;
  return [
    `${passed} passed, ${failed} failed`,
    ...(skipped > 0 ? [`${skipped} skipped`] : []),
    ...(unread > 0 ? [`${unread} of ${results.length} files not played`] : []),
  ].join(", ");
}
