import { styleText } from "node:util";
import type { Check } from "../../replay/core/expectations";
import { show } from "../../replay/core/scenario-error";
import type { Warning } from "../../replay/core/scenario-format";
import { placed, spell } from "../../replay/core/wording";
import type { Finding } from "../../replay/faults/findings";
import { type Played, type Result, tally, wasPlayed } from "./result";

const MAX_VALUE_LENGTH = 600;
const MAX_FAILURES = 50;
const MAX_REPORTS = 5;
const MAX_SEEDS = 8;
const MAX_LINES = 40;

const paint = (colour: "red" | "green", text: string): string =>
  process.stdout.isTTY && process.stdout.hasColors() ? styleText(colour, text) : text;

const indented = (rows: readonly string[]): string[] => rows.map((row) => `  ${row}`);

function atMost(limit: number, rows: readonly string[]): string[] {
  const more = rows.length - limit;
  return more > 0 ? [...rows.slice(0, limit), `and ${more} more`] : [...rows];
}

export function nameOfCheck({ seed, line, atMs, path }: Check): string {
  if (seed !== undefined) return `seed ${seed}`;
  return `${line === undefined ? "" : `line ${line}, `}at ${atMs} ms: ${path}`;
}

export function describeFailure({ expected, actual }: Check): string[] {
  return [
    `expected ${show(expected, MAX_VALUE_LENGTH)}`,
    `actual   ${show(actual, MAX_VALUE_LENGTH)}`,
  ];
}

function describeFinding({ seeds, failure, lines }: Finding, savedAs?: string): string[] {
  const named = `${seeds.length > 1 ? "seeds" : "seed"} ${atMost(MAX_SEEDS, seeds.map(String)).join(", ")}`;
  return [
    ...(seeds.length > 0
      ? [`${named}: ${failure.path}`, ...indented(describeFailure(failure))]
      : []),
    `Shrunk to ${lines.length} lines${savedAs ? `, and saved as ${savedAs}` : ""}:`,
    ...indented(
      atMost(
        MAX_LINES,
        lines.map((line) => show(line, MAX_VALUE_LENGTH)),
      ),
    ),
  ];
}

export function describeResult(result: Played): string {
  const { file, scenario, checks, reports, findings, saved } = result;
  const verdict = tally(checks).failed > 0 ? paint("red", "FAIL") : paint("green", "ok  ");
  const title = scenario.header.name ? `${scenario.header.name} (${file})` : file;
  const failures = checks.filter(({ passed, seed }) => !passed && seed === undefined);
  const seeded = checks.filter(({ seed }) => seed !== undefined);

  const details = [
    ...atMost(
      MAX_FAILURES,
      failures.map((check) => [nameOfCheck(check), ...indented(describeFailure(check))].join("\n")),
    ).flatMap((rows) => rows.split("\n")),
    ...(seeded.length > 0
      ? [`Under faults, ${tally(seeded).passed} of ${seeded.length} seeds hold.`]
      : []),
    ...findings.flatMap((finding, index) => describeFinding(finding, saved[index])),
    ...[...new Set(reports)].slice(0, MAX_REPORTS).map((report) => `The client noted: ${report}`),
  ];
  return [`${verdict} ${title}`, ...details.map((row) => `     ${row}`)].join("\n");
}

export function describeWarnings(file: string, warnings: readonly Warning[]): string[] {
  return warnings.map(({ line, reason }) => `Warning: ${file}: ${spell(placed(reason, line))}`);
}

/** What belongs on standard error: why a file was refused, or what is doubtful in it. */
export function describeProblems(result: Result): string[] {
  if (!wasPlayed(result)) return [`riverboat: ${result.file}: ${result.error.message}`];
  return describeWarnings(result.file, result.scenario.warnings);
}

export function describeTotals(results: readonly Result[]): string {
  const played = results.filter(wasPlayed);
  const { passed, failed } = tally(played.flatMap(({ checks }) => checks));
  const unread = results.length - played.length;
  return [
    `${passed} passed, ${failed} failed`,
    ...(unread > 0 ? [`${unread} of ${results.length} files not played`] : []),
  ].join(", ");
}
